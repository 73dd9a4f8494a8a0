#include "formats/vrml/geometry/shapes.h"

#include "asset/shapes.h"
#include "core/language.h"
#include "formats/vrml/geometry/geometry.h"
#include "formats/vrml/language/spatial.h"

namespace populace::vrml {
namespace {

/// Each opacity that a shape fades through is another copy of it, so there are only a few.
std::uint8_t opacityOf(const Node* material) {
    constexpr double steps = 20;
    const double clear = material != nullptr ? (*material)["transparency"].number() : 0;
    const double share = std::round(steps * (1 - std::clamp(clear, 0., 1.))) / steps;
    return static_cast<std::uint8_t>(std::lround(opaque * share));
}

/// In degrees.
std::uint8_t creaseOf(const Node& form, const Node* normals) {
    constexpr double rounded = 80; // All but a right angle, such as the rim of a cylinder.
    double angle = glm::degrees(form["creaseAngle"].number());
    if (form.is("Sphere") || form.is("Cylinder") || form.is("Cone")) {
        angle = rounded;
    } else if (normals != nullptr && (*normals)["vector"].items() > 0) {
        angle = form["normalPerVertex"].isTrue() ? std::max(angle, rounded) : 0;
    }
    return static_cast<std::uint8_t>(std::lround(std::clamp(angle, 0., 180.)));
}

Mesh meshOf(const Geometry& geometry, Report& report) {
    const Node& node = geometry.node;
    return node.is("IndexedFaceSet")                ? faceSetMesh(geometry, report)
           : node.is("ElevationGrid")               ? elevationMesh(geometry, report)
           : node.is("Extrusion")                   ? extrusionMesh(geometry)
           : node.is("Box")                         ? boxMesh(geometry)
           : node.is("Sphere")                      ? sphereMesh(geometry)
           : node.is("Cylinder") || node.is("Cone") ? roundMesh(geometry)
                                                    : Mesh();
}

/// Only the front of a face is drawn, so one that is seen from both sides is doubled.
void addBacks(Mesh& mesh) {
    Mesh backs = mesh;
    std::ranges::for_each(backs.triangles, std::ranges::reverse);
    append(mesh, backs);
}

void applyTexture(Mesh& mesh, const Node& texture, std::int16_t image, const Node* transform) {
    glm::dvec2 shift(0);
    glm::dvec2 centre(0);
    glm::dmat2 linear(1);
    if (transform != nullptr && transform->is("TextureTransform")) {
        const double angle = (*transform)["rotation"].number();
        const glm::dvec2 scale = vec2At((*transform)["scale"]);
        shift = vec2At((*transform)["translation"]);
        centre = vec2At((*transform)["center"]);
        linear = {scale * glm::dvec2(std::cos(angle), std::sin(angle)),
                  scale * glm::dvec2(-std::sin(angle), std::cos(angle))};
    }
    constexpr double farthest = 1e6;
    const glm::dvec2 beyond(texture["repeatS"].isTrue() ? farthest : 0,
                            texture["repeatT"].isTrue() ? farthest : 0);
    for (Vertex& vertex : mesh.vertices) {
        const glm::dvec2 spot = glm::clamp(
            linear * (glm::dvec2(vertex.spot) + shift + centre) - centre, -beyond, 1.0 + beyond);
        vertex.spot = Vec2(spot.x, 1 - spot.y);
        vertex.image = image;
    }
}

} // namespace

const Node& Reading::of(const Scene& scene, NodeId node) {
    revisions_.emplace_back(node, scene.nodes[node].revision);
    return scene.nodes[node];
}

const Node* Reading::in(const Scene& scene, const Node* holder, std::string_view field) {
    if (holder == nullptr || (*holder)[field].nodes.empty()) {
        return nullptr;
    }
    return &of(scene, scene.core((*holder)[field].nodes.front()));
}

bool Reading::isCurrent(const Scene& scene) const {
    return !revisions_.empty() && std::ranges::all_of(revisions_, [&](const auto& read) {
        return read.first < scene.nodes.size() && scene.nodes[read.first].revision == read.second;
    });
}

Surface surfaceOf(const Scene& scene, const Node& shape, Reading& reading, Textures& textures,
                  Report& report) {
    const Node* form = reading.in(scene, &shape, "geometry");
    const Node* appearance = reading.in(scene, &shape, "appearance");
    const Node* material = reading.in(scene, appearance, "material");
    const std::uint8_t opacity = opacityOf(material);
    if (form == nullptr || opacity == 0) {
        return {};
    }
    const Node* image = reading.in(scene, appearance, "texture");
    const Texture texture = image != nullptr ? textures.of(*image) : Texture();
    const bool textured = texture.image != noImage;
    const bool tinted = !textured || texture.grey;
    const Geometry geometry{*form, reading.in(scene, form, "coord"),
                            tinted ? reading.in(scene, form, "color") : nullptr,
                            reading.in(scene, form, "texCoord"), textured};
    Surface surface{meshOf(geometry, report)};
    const std::uint8_t crease = creaseOf(*form, reading.in(scene, form, "normal"));
    for (Vertex& vertex : surface.mesh.vertices) {
        vertex.opacity = opacity;
        vertex.crease = crease;
    }
    if (textured) {
        applyTexture(surface.mesh, *image, texture.image,
                     reading.in(scene, appearance, "textureTransform"));
    }
    if (form->find("solid") && !(*form)["solid"].isTrue()) {
        addBacks(surface.mesh);
    }
    if (geometry.colours == nullptr) {
        surface.colour = material != nullptr && tinted
                             ? colourOf(vec3At((*material)["diffuseColor"]) +
                                        vec3At((*material)["emissiveColor"]))
                             : Corner().colour;
    }
    return surface;
}

} // namespace populace::vrml

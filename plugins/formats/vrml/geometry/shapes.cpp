#include "formats/vrml/geometry/shapes.h"

#include "asset/shapes.h"
#include "core/language.h"
#include "formats/vrml/geometry/geometry.h"
#include "formats/vrml/language/spatial.h"

namespace populace::vrml {
namespace {

/// Opacity is quantised, since each value that a shape fades through makes another copy of it.
std::uint8_t opacityOf(const Node* material) {
    constexpr double steps = 20;
    const double clear = material != nullptr ? (*material)["transparency"].number() : 0;
    const double share = std::round(steps * (1 - std::clamp(clear, 0., 1.))) / steps;
    return static_cast<std::uint8_t>(std::lround(opaque * share));
}

/// In degrees.
std::uint8_t creaseOf(const Node& geometryNode, const Node* normals) {
    constexpr double rounded = 80; // Smooths all but right angles, such as a cylinder's rim.
    double angle = glm::degrees(geometryNode["creaseAngle"].number());
    if (geometryNode.is("Sphere") || geometryNode.is("Cylinder") || geometryNode.is("Cone")) {
        angle = rounded;
    } else if (normals != nullptr && (*normals)["vector"].items() > 0) {
        angle = geometryNode["normalPerVertex"].isTrue() ? std::max(angle, rounded) : 0;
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
void addBackFaces(Mesh& mesh) {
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
        const glm::dvec2 uv = glm::clamp(linear * (glm::dvec2(vertex.uv) + shift + centre) - centre,
                                         -beyond, 1.0 + beyond);
        vertex.uv = Vec2(uv.x, 1 - uv.y);
        vertex.material = image; // Each image has a material of its own.
    }
}

} // namespace

const Node& DependencyTracker::readNode(const Scene& scene, NodeId node) {
    revisions_.emplace_back(node, scene.nodes[node].revision);
    return scene.nodes[node];
}

const Node* DependencyTracker::readChild(const Scene& scene, const Node* holder,
                                         std::string_view field) {
    if (holder == nullptr || (*holder)[field].nodes.empty()) {
        return nullptr;
    }
    return &readNode(scene, scene.resolveInstance((*holder)[field].nodes.front()));
}

bool DependencyTracker::isCurrent(const Scene& scene) const {
    return !revisions_.empty() && std::ranges::all_of(revisions_, [&](const auto& read) {
        return read.first < scene.nodes.size() && scene.nodes[read.first].revision == read.second;
    });
}

Surface surfaceOf(const Scene& scene, const Node& shape, DependencyTracker& dependencies,
                  Textures& textures, Report& report) {
    const Node* geometryNode = dependencies.readChild(scene, &shape, "geometry");
    const Node* appearance = dependencies.readChild(scene, &shape, "appearance");
    const Node* material = dependencies.readChild(scene, appearance, "material");
    const std::uint8_t opacity = opacityOf(material);
    if (geometryNode == nullptr || opacity == 0) {
        return {};
    }
    const Node* image = dependencies.readChild(scene, appearance, "texture");
    const Texture texture = image != nullptr ? textures.of(*image) : Texture();
    const bool textured = texture.image != noImage;
    const bool tinted = !textured || texture.grey;
    const Geometry geometry{*geometryNode, dependencies.readChild(scene, geometryNode, "coord"),
                            tinted ? dependencies.readChild(scene, geometryNode, "color") : nullptr,
                            dependencies.readChild(scene, geometryNode, "texCoord"), textured};
    Surface surface{meshOf(geometry, report)};
    const std::uint8_t crease =
        creaseOf(*geometryNode, dependencies.readChild(scene, geometryNode, "normal"));
    for (Vertex& vertex : surface.mesh.vertices) {
        vertex.opacity = opacity;
        vertex.crease = crease;
    }
    if (textured) {
        applyTexture(surface.mesh, *image, texture.image,
                     dependencies.readChild(scene, appearance, "textureTransform"));
    }
    if (geometryNode->find("solid") && !(*geometryNode)["solid"].isTrue()) {
        addBackFaces(surface.mesh);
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

#include "sim/animats/coloured_mesh.h"

#include <bit>

namespace populace {
namespace {

/// Close to sRGB's curve, with square roots in place of the C library's power function.
Colour roughlyEncoded(const Vec3& linear) {
    const Vec3 root = glm::sqrt(glm::clamp(linear, 0.F, 1.F));
    return colourOfLevels(255.F * glm::mix(root, glm::sqrt(root), 0.22F * root * (2.F - root)));
}

// Four rays at a time. Each lane rounds as a lone float would, on every processor.
constexpr std::size_t quadLanes = 4;
using FloatQuad = float __attribute__((vector_size(16)));
using IntQuad = std::int32_t __attribute__((vector_size(16)));

FloatQuad lesser(FloatQuad a, FloatQuad b) {
    return a < b ? a : b;
}

FloatQuad greater(FloatQuad a, FloatQuad b) {
    return a > b ? a : b;
}

bool anyLane(IntQuad mask) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(mask);
    return (halves[0] | halves[1]) != 0;
}

/// A triangle, as three planes through the rays' origin (Möller and Trumbore's test).
struct FacetPlanes {
    Vec3 normal;
    std::array<Vec3, 2> edges;
    float height;
};

struct RayQuad {
    std::array<FloatQuad, 3> direction{};
    std::array<FloatQuad, 3> inverse{};
    FloatQuad nearest{}; ///< Zero in a lane that has no ray.
    IntQuad facet{-1, -1, -1, -1};
    std::array<FloatQuad, 2> along{};
    bool isInBox = false; ///< Whether any of them meets the box that was tested last.

    void setRay(std::size_t lane, const Vec3& toward, float distance) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const float part = toward[static_cast<int>(axis)];
            direction[axis][lane] = part;
            inverse[axis][lane] = 1 / (std::abs(part) > tiny ? part : tiny);
        }
        nearest[lane] = distance;
    }

    /// The corners are measured from the origin.
    bool meetsBox(const Vec3& low, const Vec3& high) {
        const FloatQuad lowX = low.x * inverse[0];
        const FloatQuad lowY = low.y * inverse[1];
        const FloatQuad lowZ = low.z * inverse[2];
        const FloatQuad highX = high.x * inverse[0];
        const FloatQuad highY = high.y * inverse[1];
        const FloatQuad highZ = high.z * inverse[2];
        const FloatQuad enters = greater(greater(lesser(lowX, highX), lesser(lowY, highY)),
                                         greater(lesser(lowZ, highZ), FloatQuad{}));
        const FloatQuad leaves = lesser(lesser(greater(lowX, highX), greater(lowY, highY)),
                                        lesser(greater(lowZ, highZ), nearest));
        return isInBox = anyLane(enters < leaves);
    }

    FloatQuad dot(const Vec3& vector) const {
        return direction[0] * vector.x + direction[1] * vector.y + direction[2] * vector.z;
    }

    /// It is a little generous, so that no ray slips between two triangles.
    void tryFacet(const FacetPlanes& planes, std::uint32_t index) {
        constexpr float slack = 1e-4F;
        const FloatQuad scale = 1 / dot(planes.normal);
        const FloatQuad first = dot(planes.edges[0]) * scale;
        const FloatQuad second = dot(planes.edges[1]) * scale;
        const FloatQuad distance = planes.height * scale;
        const IntQuad hit = (first > -slack) & (second > -slack) & (first + second < 1 + slack) &
                            (distance > 0) & (distance < nearest);
        if (anyLane(hit)) {
            nearest = hit ? distance : nearest;
            facet = hit ? IntQuad{} + static_cast<std::int32_t>(index) : facet;
            along = {hit ? first : along[0], hit ? second : along[1]};
        }
    }
};

} // namespace

void ColouredMesh::add(const Mesh& mesh, const std::shared_ptr<const Asset>& model,
                       const std::string& id) {
    const auto owner = static_cast<std::uint32_t>(owners_.size());
    owners_.push_back(id);
    models_.push_back(model);
    for (const auto& [first, second, third] : mesh.triangles) {
        const Vertex& a = mesh.vertices[first];
        const Vertex& b = mesh.vertices[second];
        const Vertex& c = mesh.vertices[third];
        const Material* material = model && a.material != noMaterial
                                       ? &model->materials[static_cast<std::size_t>(a.material)]
                                       : nullptr;
        if (a.opacity < opaque / 2 || (material != nullptr && material->baseColour.a < 0.5F &&
                                       material->alphaMode != AlphaMode::Opaque)) {
            continue;
        }
        Facet& facet = facets_.emplace_back(
            Facet{a.position, {b.position - a.position, c.position - a.position}, a.colour, owner});
        if (material == nullptr) {
            continue;
        }
        facet.colour = multiplied(a.colour, roughlyEncoded(material->baseColour));
        if (const TextureMap& map = material->maps[Material::BaseColour]; map.image != noImage) {
            facet.texture = static_cast<std::uint32_t>(textures_.size());
            textures_.push_back({&model->images[static_cast<std::size_t>(map.image)],
                                 {a.uvSet(map.uvSet), b.uvSet(map.uvSet), c.uvSet(map.uvSet)}});
        }
    }
}

void ColouredMesh::finish() {
    std::vector<BoundingBox> boxes(facets_.size());
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const Facet& facet = facets_[i];
        boxes[i].add(facet.corner);
        boxes[i].add(facet.corner + facet.edges[0]);
        boxes[i].add(facet.corner + facet.edges[1]);
        boxes[i] = boxes[i].widened(1e-4F);
    }
    tree_ = BoxTree(boxes);
}

Colour ColouredMesh::colourAt(const Facet& facet, Vec2 along) const {
    if (facet.texture == untextured) {
        return facet.colour;
    }
    const auto& [image, uvs] = textures_[facet.texture];
    const Vec2 uv = glm::fract(uvs[0] + (uvs[1] - uvs[0]) * along.x + (uvs[2] - uvs[0]) * along.y);
    const auto texelAlong = [](float share, std::uint32_t count) -> std::size_t {
        return share > 0 ? std::min(static_cast<std::uint32_t>(share * static_cast<float>(count)),
                                    count - 1)
                         : 0;
    };
    const std::size_t at =
        4 * (texelAlong(uv.y, image->height) * image->width + texelAlong(uv.x, image->width));
    return multiplied(facet.colour, {image->bytes[at], image->bytes[at + 1], image->bytes[at + 2]});
}

void ColouredMesh::cast(const Vec3& origin, std::span<const Vec3> directions,
                        std::span<Hit> hits) const {
    std::array<RayQuad, maxRays / quadLanes> room;
    const std::span quads(room.data(), (directions.size() + quadLanes - 1) / quadLanes);
    for (std::size_t ray = 0; ray < directions.size(); ++ray) {
        quads[ray / quadLanes].setRay(ray % quadLanes, directions[ray], hits[ray].distance);
    }
    const auto meetsBox = [&](const BoundingBox& box) {
        const Vec3 low = box.low - origin;
        const Vec3 high = box.high - origin;
        bool any = false;
        for (RayQuad& quad : quads) {
            any = quad.meetsBox(low, high) || any;
        }
        return any;
    };
    tree_.any(meetsBox, [&](std::uint32_t index) {
        const auto& [first, second] = facets_[index].edges;
        const Vec3 offset = origin - facets_[index].corner;
        const Vec3 across = glm::cross(offset, first);
        const FacetPlanes planes{glm::cross(second, first),
                                 {glm::cross(second, offset), across},
                                 glm::dot(second, across)};
        for (RayQuad& quad : quads) {
            if (quad.isInBox) {
                quad.tryFacet(planes, index);
            }
        }
        return false;
    });
    for (std::size_t ray = 0; ray < directions.size(); ++ray) {
        const RayQuad& quad = quads[ray / quadLanes];
        const std::size_t lane = ray % quadLanes;
        if (quad.facet[lane] >= 0) {
            const Facet& facet = facets_[static_cast<std::size_t>(quad.facet[lane])];
            const std::string& id = owners_[facet.owner];
            hits[ray] = {quad.nearest[lane],
                         colourAt(facet, {quad.along[0][lane], quad.along[1][lane]}),
                         id.empty() ? nullptr : &id};
        }
    }
}

Colour ColouredMesh::meanColour() const {
    Vec3 sum(0);
    float total = 0;
    for (const Facet& facet : facets_) {
        const Colour colour = colourAt(facet, Vec2(1.F / 3));
        const float area = glm::length(glm::cross(facet.edges[0], facet.edges[1]));
        sum += levelsOf(colour) * area;
        total += area;
    }
    return total > 0 ? colourOfLevels(sum / total) : Colour();
}

} // namespace populace

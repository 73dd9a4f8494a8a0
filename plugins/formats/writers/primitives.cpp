#include "primitives.h"

#include <algorithm>

namespace populace::writers {

std::vector<Primitive> primitivesOf(const Mesh& mesh) {
    std::map<std::tuple<std::int16_t, bool, bool>, Primitive> byKind;
    for (const Triangle& triangle : mesh.triangles) {
        const Vertex& first = mesh.vertices[triangle.front()];
        const bool translucent = std::ranges::any_of(
            triangle, [&](std::uint32_t i) { return mesh.vertices[i].opacity < opaque; });
        Primitive& primitive = byKind[{first.material, translucent, first.hasNormal()}];
        primitive.material = first.material;
        primitive.translucent = translucent;
        for (const std::uint32_t vertex : triangle) {
            const auto [entry, fresh] = primitive.known.try_emplace(
                vertex, static_cast<std::uint32_t>(primitive.vertices.size()));
            if (fresh) {
                primitive.vertices.push_back(vertex);
            }
            primitive.corners.push_back(entry->second);
        }
    }
    std::vector<Primitive> primitives;
    primitives.reserve(byKind.size());
    for (auto& [kind, primitive] : byKind) {
        primitives.push_back(std::move(primitive));
    }
    return primitives;
}

} // namespace populace::writers

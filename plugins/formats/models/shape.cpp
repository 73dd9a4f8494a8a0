#include "shape.h"

#include "core/random.h"

#include <assimp/mesh.h>

#include <bit>
#include <unordered_map>

namespace populace::models {
namespace {

using Corner = std::pair<Vertex, Influences>;

struct CornerHash {
    std::size_t operator()(const Corner& corner) const {
        const auto& [position, colour, image, opacity, crease, uv] = corner.first;
        std::uint64_t digest = colour.red * 0x10000U + colour.green * 0x100U + colour.blue;
        for (const float number : {position.x, position.y, position.z, uv.x, uv.y}) {
            // Adding zero turns -0 into 0, which it equals.
            digest = mixBits(digest) ^ std::bit_cast<std::uint32_t>(number + 0.F);
        }
        return mixBits(digest);
    }
};

bool isTriangle(const aiFace& face) {
    return face.mNumIndices == 3;
}

} // namespace

Shape weldedShape(const aiMesh& source, std::span<const Vertex> vertices,
                  std::span<const Influences> skin) {
    Shape shape;
    std::unordered_map<Corner, std::uint32_t, CornerHash> indices;
    const auto weld = [&](unsigned index) {
        const auto [entry, isNew] =
            indices.try_emplace({vertices[index], skin.empty() ? Influences{} : skin[index]},
                                static_cast<std::uint32_t>(shape.mesh.vertices.size()));
        if (isNew) {
            shape.mesh.vertices.push_back(vertices[index]);
            if (!skin.empty()) {
                shape.skin.push_back(skin[index]);
            }
        }
        return entry->second;
    };
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (isTriangle(face)) {
            shape.mesh.triangles.push_back(
                {weld(face.mIndices[0]), weld(face.mIndices[1]), weld(face.mIndices[2])});
        }
    }
    return shape;
}

std::size_t countTriangles(const aiMesh& source) {
    return static_cast<std::size_t>(
        std::ranges::count_if(std::span(source.mFaces, source.mNumFaces), isTriangle));
}

} // namespace populace::models

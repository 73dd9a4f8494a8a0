#include "shape.h"

#include "core/random.h"

#include <assimp/mesh.h>

#include <bit>
#include <unordered_map>

namespace populace::models {
namespace {

struct VertexHash {
    std::size_t operator()(const Vertex& vertex) const {
        const Colour& colour = vertex.colour;
        std::uint64_t digest = colour.red * 0x10000U + colour.green * 0x100U + colour.blue;
        for (int axis = 0; axis < 3; ++axis) {
            // Adding zero turns -0 into 0, which it equals.
            digest = scramble(digest) ^ std::bit_cast<std::uint32_t>(vertex.position[axis] + 0.F);
        }
        return scramble(digest);
    }
};

bool isTriangle(const aiFace& face) {
    return face.mNumIndices == 3;
}

} // namespace

Mesh weldedShape(const aiMesh& source, std::span<const Colour> colours) {
    Mesh shape;
    std::unordered_map<Vertex, std::uint32_t, VertexHash> indices;
    const auto weld = [&](unsigned index) {
        const aiVector3D& place = source.mVertices[index];
        const Vertex vertex{{place.x, place.y, place.z}, colours[index]};
        const auto [entry, isNew] =
            indices.try_emplace(vertex, static_cast<std::uint32_t>(shape.vertices.size()));
        if (isNew) {
            shape.vertices.push_back(vertex);
        }
        return entry->second;
    };
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (isTriangle(face)) {
            shape.triangles.push_back(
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

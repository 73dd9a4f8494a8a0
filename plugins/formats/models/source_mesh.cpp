#include "formats/models/source_mesh.h"

#include "core/language.h"
#include "core/random.h"

#include <bit>
#include <unordered_map>
#include <utility>

namespace populace::models {
namespace {

constexpr std::uint32_t unusedVertex = UINT32_MAX;

std::uint64_t hashWith(std::uint64_t hash, const Vec3& vector) {
    for (int axis = 0; axis < 3; ++axis) {
        // Adding zero turns -0 into 0, which it equals.
        hash = mixBits(hash) ^ std::bit_cast<std::uint32_t>(vector[axis] + 0.F);
    }
    return mixBits(hash);
}

/// For each vertex, a hash of what the morph targets do to it.
std::vector<std::uint64_t> morphHashes(const SourceMesh& source) {
    std::vector<std::uint64_t> hashes(source.mesh.vertices.size());
    for (std::size_t morph = 0; morph < source.morphs.size(); ++morph) {
        for (const MorphOffset& offset : source.morphs[morph].offsets) {
            std::uint64_t& hash = hashes[offset.vertex];
            hash = hashWith(hashWith(hash + morph + 1, offset.position), offset.normal);
        }
    }
    return hashes;
}

/// Turns normals as a transform turns the surface, but for their length.
glm::mat3 normalMatrix(const glm::mat3& axes) {
    return glm::mat3(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                     glm::cross(axes[0], axes[1])) *
           (glm::determinant(axes) < 0 ? -1.F : 1.F);
}

/// The change to a unit vector that an offset makes, once both are transformed.
Vec3 transformedOffset(const glm::mat3& matrix, const Vec3& unit, const Vec3& offset) {
    const Vec3 change = matrix * offset / glm::length(matrix * unit);
    return glm::length(change) < 1e6F ? change : Vec3(0);
}

} // namespace

void weld(SourceMesh& source) {
    const std::vector<Vertex>& vertices = source.mesh.vertices;
    const std::vector<std::uint64_t> morphed = morphHashes(source);
    const auto hash = [&](std::uint32_t i) {
        const Vertex& it = vertices[i];
        const Vec3 paint(it.uv, it.colour.red << 16 | it.colour.green << 8 | it.colour.blue);
        return hashWith(hashWith(hashWith(morphed[i], it.position), it.normal), paint);
    };
    const auto areAlike = [&](std::uint32_t a, std::uint32_t b) {
        return vertices[a] == vertices[b] && morphed[a] == morphed[b] &&
               (source.skin.empty() || source.skin[a] == source.skin[b]);
    };
    std::unordered_map<std::uint32_t, std::uint32_t, decltype(hash), decltype(areAlike)> known(
        vertices.size(), hash, areAlike);
    std::vector<std::uint32_t> newIndices(vertices.size(), unusedVertex); // Of those that are kept.
    std::vector<Vertex> kept;
    std::vector<Influences> skin;
    for (Triangle& corners : source.mesh.triangles) {
        for (std::uint32_t& corner : corners) {
            const auto [entry, isNew] =
                known.try_emplace(corner, static_cast<std::uint32_t>(kept.size()));
            if (isNew) {
                newIndices[corner] = entry->second;
                kept.push_back(vertices[corner]);
                if (!source.skin.empty()) {
                    skin.push_back(source.skin[corner]);
                }
            }
            corner = entry->second;
        }
    }
    for (MorphTarget& morph : source.morphs) {
        for (MorphOffset& offset : morph.offsets) {
            offset.vertex = newIndices[offset.vertex];
        }
        std::erase_if(morph.offsets,
                      [](const MorphOffset& it) { return it.vertex == unusedVertex; });
    }
    source.mesh.vertices = std::move(kept);
    source.skin = std::move(skin);
}

void transformVertices(SourceMesh& source, const std::function<glm::mat4(std::size_t)>& matrixOf) {
    std::vector<Vertex>& vertices = source.mesh.vertices;
    for (MorphTarget& morph : source.morphs) {
        for (auto& [vertex, position, normal, tangent] : morph.offsets) {
            const glm::mat3 axes(matrixOf(vertex));
            position = axes * position;
            normal = transformedOffset(normalMatrix(axes), vertices[vertex].normal, normal);
            tangent = transformedOffset(axes, vertices[vertex].tangent, tangent);
        }
    }
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        Vertex& vertex = vertices[i];
        const glm::mat4 matrix = matrixOf(i);
        const glm::mat3 axes(matrix);
        vertex.position = matrix * glm::vec4(vertex.position, 1);
        // A transform that flattens the mesh leaves some normals no direction, and they then stay.
        if (const Vec3 normal = directionOrZero(normalMatrix(axes) * vertex.normal);
            normal != Vec3(0)) {
            vertex.normal = normal;
        }
        if (const Vec3 tangent = directionOrZero(axes * Vec3(vertex.tangent)); tangent != Vec3(0)) {
            vertex.tangent = {tangent,
                              glm::determinant(axes) < 0 ? -vertex.tangent.w : vertex.tangent.w};
        }
    }
}

void fillMissingNormals(Mesh& mesh) {
    for (const Triangle& corners : mesh.triangles) {
        const auto at = [&](std::size_t i) { return mesh.vertices[corners.at(i)].position; };
        for (const std::uint32_t corner : corners) {
            if (Vertex& vertex = mesh.vertices[corner]; !vertex.hasNormal()) {
                vertex.normal = unitOr(directionOrZero(glm::cross(at(1) - at(0), at(2) - at(0))),
                                       Vec3(0, 1, 0));
            }
        }
    }
}

Influences keptInfluences(std::span<const JointWeight> weights, std::set<std::string>& leftOut) {
    const auto pulls = [](const JointWeight& it) { return it.weight > 0; };
    if (std::cmp_greater(std::ranges::count_if(weights, pulls), maxInfluences)) {
        leftOut.insert(say("skin weights beyond the {} strongest of a vertex", maxInfluences));
    }
    return strongestInfluences(weights, 0);
}

Vec3 directionOrZero(const Vec3& vector) {
    const double length = glm::length(glm::dvec3(vector));
    return std::isnormal(length) ? Vec3(glm::dvec3(vector) / length) : Vec3(0);
}

Vec2 soundUv(Vec2 uv) {
    constexpr float maxRepeats = 1e6F;
    return {std::abs(uv.x) < maxRepeats ? uv.x : 0, std::abs(uv.y) < maxRepeats ? uv.y : 0};
}

} // namespace populace::models

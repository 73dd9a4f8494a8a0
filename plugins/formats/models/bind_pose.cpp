#include "bind_pose.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <string_view>

namespace populace::models {
namespace {

aiMatrix4x4 inverseOf(aiMatrix4x4 matrix) {
    return matrix.Inverse();
}

bool isInvertible(const aiMatrix4x4& matrix) {
    return std::isnormal(matrix.Determinant());
}

/// Whether two transforms turn and scale alike.
bool alike(const aiMatrix4x4& a, const aiMatrix4x4& b, float tolerance) {
    return aiMatrix3x3(inverseOf(a) * b).Equal(aiMatrix3x3(), tolerance);
}

/// The same, but that each axis is turned onto the nearest of the world's, if all have their own.
aiMatrix4x4 squared(const aiMatrix4x4& matrix) {
    aiMatrix4x4 result = matrix;
    for (unsigned column = 0; column < 3; ++column) {
        const aiVector3D axis(matrix[0][column], matrix[1][column], matrix[2][column]);
        const float most = std::max({std::abs(axis.x), std::abs(axis.y), std::abs(axis.z)});
        for (unsigned row = 0; row < 3; ++row) {
            result[row][column] =
                std::abs(axis[row]) == most ? std::copysign(axis.Length(), axis[row]) : 0;
        }
    }
    return isInvertible(result) ? result : matrix;
}

/// Where one bone, as its node stands, carries the mesh.
aiMatrix4x4 carriedBy(const Nodes& nodes, const Tie& tie) {
    return nodes[tie.node].toWorld * tie.bone->mOffsetMatrix;
}

bool isPosed(const Nodes& nodes, std::span<const Tie> ties) {
    return std::ranges::any_of(ties, [&](const Tie& tie) {
        return !alike(carriedBy(nodes, ties.front()), carriedBy(nodes, tie), 0.01F);
    });
}

/// A file says where the bones were bound in the mesh's own axes, but not how those lay in the
/// world. The top bone tells, roughly if it is posed. The mesh's node often tells exactly, but
/// glTF lets it stand anywhere.
aiMatrix4x4 boundPlace(const Nodes& nodes, unsigned mesh, const Tie& top, bool posed) {
    const aiMatrix4x4 carried = carriedBy(nodes, top);
    if (!posed) {
        return carried;
    }
    const Node& holder = *std::ranges::find_if(
        nodes, [&](const Node& node) { return std::ranges::count(node.meshes(), mesh) > 0; });
    const bool sameSize = std::abs(holder.toWorld.Determinant() / carried.Determinant() - 1) < 0.2F;
    return sameSize && alike(holder.toWorld, carried, 0.7F) ? holder.toWorld : squared(carried);
}

} // namespace

Ties findTies(const aiScene& scene, const Nodes& nodes) {
    // A bone is known only by its name, which a mesh's node may share.
    std::map<std::string_view, std::size_t> named;
    std::vector<bool> used(scene.mNumMeshes);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        std::size_t& known =
            named.try_emplace(nodes[node].source->mName.C_Str(), node).first->second;
        known = nodes[known].meshes().empty() ? known : node;
        for (const unsigned mesh : nodes[node].meshes()) {
            if (mesh < used.size()) {
                used[mesh] = true;
            }
        }
    }
    Ties ties(scene.mNumMeshes);
    for (std::size_t mesh = 0; mesh < ties.size(); ++mesh) {
        const aiMesh& source = *scene.mMeshes[mesh];
        for (const aiBone* bone :
             std::span(source.mBones, used[mesh] && source.HasBones() ? source.mNumBones : 0)) {
            const auto node = named.find(bone->mName.C_Str());
            if (node != named.end() && isInvertible(bone->mOffsetMatrix)) {
                ties[mesh].push_back({node->second, bone});
            }
        }
        std::ranges::sort(ties[mesh], {}, &Tie::node);
    }
    return ties;
}

void takeBindPose(Nodes& nodes, const Ties& ties) {
    const bool posed =
        std::ranges::any_of(ties, [&](const auto& ofMesh) { return isPosed(nodes, ofMesh); });
    std::vector<unsigned> meshes(ties.size());
    std::iota(meshes.begin(), meshes.end(), 0U);
    std::ranges::sort(meshes, std::greater(), [&](unsigned it) { return ties[it].size(); });

    // The mesh with the most bones leads, and the others join it by a bone that they share.
    std::vector<std::optional<aiMatrix4x4>> bound(nodes.size());
    for (const unsigned mesh : meshes) {
        if (ties[mesh].empty()) {
            break;
        }
        const auto shared = std::ranges::find_if(
            ties[mesh], [&](const Tie& tie) { return bound[tie.node].has_value(); });
        const aiMatrix4x4 place = shared != ties[mesh].end()
                                      ? *bound[shared->node] * shared->bone->mOffsetMatrix
                                      : boundPlace(nodes, mesh, ties[mesh].front(), posed);
        for (const auto& [node, bone] : ties[mesh]) {
            bound[node] = bound[node].value_or(place * inverseOf(bone->mOffsetMatrix));
        }
    }
    for (std::size_t node = 1; node < nodes.size(); ++node) {
        nodes[node].toWorld = bound[node].value_or(nodes[nodes[node].parent].toWorld *
                                                   nodes[node].source->mTransformation);
    }
}

} // namespace populace::models

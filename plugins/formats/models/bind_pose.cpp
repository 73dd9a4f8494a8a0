#include "formats/models/bind_pose.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <numeric>
#include <optional>

namespace populace::models {
namespace {

/// Whether two transforms turn and scale alike.
bool alike(const glm::mat3& a, const glm::mat3& b, float tolerance) {
    const glm::mat3 error = glm::inverse(a) * b - glm::mat3(1);
    return std::max({glm::length(error[0]), glm::length(error[1]), glm::length(error[2])}) <
           tolerance;
}

/// Snaps each axis of a transform to the nearest world axis, unless two would snap to the same one.
glm::mat4 snappedToAxes(const glm::mat4& matrix) {
    glm::mat4 result = matrix;
    for (int column = 0; column < 3; ++column) {
        const glm::vec4& axis = matrix[column];
        const float most = std::max({std::abs(axis.x), std::abs(axis.y), std::abs(axis.z)});
        result[column] = glm::sign(axis) * glm::step(most, glm::abs(axis)) * glm::length(axis);
    }
    return std::isnormal(glm::determinant(result)) ? result : matrix;
}

/// The mesh's world transform according to one bone, as its node stands.
glm::mat4 meshTransformVia(const Nodes& nodes, const BoneBinding& tie) {
    return nodes[tie.node].toWorld * tie.toNode;
}

bool isPosed(const Nodes& nodes, std::span<const BoneBinding> ties) {
    return std::ranges::any_of(ties, [&](const BoneBinding& tie) {
        return !alike(meshTransformVia(nodes, ties.front()), meshTransformVia(nodes, tie), 0.01F);
    });
}

/// A file gives the bones' bind pose in the mesh's own axes, but not the mesh's world transform at
/// that time. The top bone gives it, roughly if it is posed. The mesh's node often gives it
/// exactly, but glTF lets that node stand anywhere.
glm::mat4 bindShapeTransform(const Nodes& nodes, unsigned mesh, const BoneBinding& top,
                             bool posed) {
    constexpr float widestLean = 1; // The chord of 60 degrees.
    const glm::mat4 carried = meshTransformVia(nodes, top);
    if (!posed) {
        return carried;
    }
    const Node& holder = *std::ranges::find_if(
        nodes, [&](const Node& node) { return std::ranges::count(node.meshes, mesh) > 0; });
    const bool sameSize =
        std::abs(glm::determinant(holder.toWorld) / glm::determinant(carried) - 1) < 0.2F;
    return sameSize && alike(holder.toWorld, carried, widestLean) ? holder.toWorld
                                                                  : snappedToAxes(carried);
}

/// The bindings that tell of a bind pose, in node order.
std::vector<BoneBinding> bindPoseOf(const SourceMesh& mesh) {
    std::vector<BoneBinding> ties = mesh.bones;
    std::erase_if(
        ties, [](const BoneBinding& tie) { return !std::isnormal(glm::determinant(tie.toNode)); });
    std::ranges::sort(ties, {}, &BoneBinding::node);
    // Bones that are all bound at one place have each vertex in their own axes, and no pose.
    const auto isLikeFirst = [&](const BoneBinding& tie) { return tie.toNode == ties[0].toNode; };
    return ties.size() > 1 && std::ranges::all_of(ties, isLikeFirst) ? std::vector<BoneBinding>()
                                                                     : ties;
}

} // namespace

void restoreBindPose(Nodes& nodes, std::span<const SourceMesh> sources) {
    std::vector<std::vector<BoneBinding>> ties(sources.size());
    std::ranges::transform(sources, ties.begin(), bindPoseOf);
    const bool posed =
        std::ranges::any_of(ties, [&](const auto& ofMesh) { return isPosed(nodes, ofMesh); });
    std::vector<unsigned> meshes(ties.size());
    std::iota(meshes.begin(), meshes.end(), 0U);
    std::ranges::sort(meshes, std::greater(), [&](unsigned it) { return ties[it].size(); });

    // The mesh with the most bones goes first, and the others are aligned to it by a bone that they
    // share.
    std::vector<std::optional<glm::mat4>> bound(nodes.size());
    for (const unsigned mesh : meshes) {
        if (ties[mesh].empty()) {
            break;
        }
        const auto shared = std::ranges::find_if(
            ties[mesh], [&](const BoneBinding& tie) { return bound[tie.node].has_value(); });
        const glm::mat4 place = shared != ties[mesh].end()
                                    ? *bound[shared->node] * shared->toNode
                                    : bindShapeTransform(nodes, mesh, ties[mesh].front(), posed);
        for (const auto& [node, toNode] : ties[mesh]) {
            bound[node] = bound[node].value_or(place * glm::affineInverse(toNode));
        }
    }
    for (std::size_t node = 1; node < nodes.size(); ++node) {
        nodes[node].toWorld =
            bound[node].value_or(nodes[nodes[node].parent].toWorld * nodes[node].toParent);
    }
}

} // namespace populace::models

#pragma once

#include "asset/asset.h"
#include "core/result.h"
#include "nodes.h"

struct aiMesh; // NOLINT(readability-identifier-naming): the name is Assimp's

namespace populace::models {

constexpr float maxCoordinate = 1e9F; ///< Metres from the origin.

/// A scene's skeleton, which is empty if it has no bones.
struct Armature {
    Rig rig;
    std::vector<std::uint16_t> joints; ///< For each node, the joint that it moves with.
    std::vector<std::size_t> nodes;    ///< For each joint, its node.
};

/// For each node, whether a mesh is skinned to it.
std::vector<bool> findBones(const Nodes& nodes, const BoneBindings& ties);

/// The joints rest where the nodes stand, with any scale baked into their positions.
Result<Armature> findArmature(const Nodes& nodes, const std::vector<bool>& bones);

/// Adds a transform for each joint, given each node's. Fails if a joint lies past `maxCoordinate`.
[[nodiscard]] bool appendPose(const Armature& armature, std::span<const glm::mat4> toWorld,
                              std::vector<Transform>& poses);

/// The skin weights of each of the mesh's vertices. `ties` are the mesh's own bone bindings, and
/// must not be empty.
std::vector<Influences> influencesOn(const aiMesh& mesh, std::span<const BoneBinding> ties,
                                     const Armature& armature);

} // namespace populace::models

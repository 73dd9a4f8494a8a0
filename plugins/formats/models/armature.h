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
    std::vector<std::uint16_t> joints; ///< For each node, the one that carries it.
    std::vector<std::size_t> nodes;    ///< For each joint, its own.
};

/// For each node, whether a mesh is tied to it.
std::vector<bool> findBones(const Nodes& nodes, const BoneBindings& ties);

/// The joints rest where the nodes stand, with any scale baked into their places.
Result<Armature> findArmature(const Nodes& nodes, const std::vector<bool>& bones);

/// Adds a transform for each joint, given each node's. Fails if a joint lies past `maxCoordinate`.
[[nodiscard]] bool appendPose(const Armature& armature, std::span<const glm::mat4> toWorld,
                              std::vector<Transform>& poses);

/// One for each of the mesh's vertices. `ties` are its own, and it must have some.
std::vector<Influences> influencesOn(const aiMesh& mesh, std::span<const BoneBinding> ties,
                                     const Armature& armature);

} // namespace populace::models

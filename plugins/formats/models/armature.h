#pragma once

#include "core/result.h"
#include "formats/models/source_scene.h"

#include <span>

namespace populace::models {

constexpr float maxCoordinate = 1e9F; ///< Metres from the origin.

/// A scene's skeleton, which is empty if it has no bones.
struct Armature {
    Rig rig;
    std::vector<std::uint16_t> joints; ///< For each node, the joint that it moves with.
    std::vector<std::size_t> nodes;    ///< For each joint, its node.
    std::vector<Vec3> scales; ///< For each joint, that of its node in world space, at rest.
};

/// For each node, whether a mesh is skinned to it.
std::vector<bool> findBones(const SourceScene& scene);

/// The joints rest where the nodes stand, with any scale baked into their positions.
Result<Armature> findArmature(const Nodes& nodes, const std::vector<bool>& bones);

/// Adds a transform and a scale for each joint, given each node's transform. Fails if a joint lies
/// past `maxCoordinate`.
[[nodiscard]] bool appendPose(const Armature& armature, std::span<const glm::mat4> toWorld,
                              Clip& clip);

} // namespace populace::models

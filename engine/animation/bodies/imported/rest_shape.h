#pragma once

#include "retarget/native_rig.h"

#include <map>

namespace populace {

/// An imported figure in its rig's rest pose, axes and units, for measuring. What it is made from
/// must outlive it.
struct RestShape {
    RestShape(const Asset& source, const NativeRig& rig, std::span<const Influences> weights);

    bool isHuman() const { return !own.bindings.empty(); }
    /// The joint that has most of a vertex's weight.
    std::size_t jointOf(std::size_t vertex) const { return skin[vertex].joints.front(); }
    /// The one joint that carries all these vertices, if no other moves any of them.
    std::optional<std::size_t> soleJointOf(std::span<const std::uint32_t> vertices) const;

    const Asset& asset;
    const NativeRig& own;
    std::span<const Influences> skin;
    Pose places;              ///< Of its joints, in model space.
    std::vector<Vec3> points; ///< Of its vertices.
};

/// Whether a joint is `ancestor`, or hangs from it.
bool hangsFrom(const Rig& rig, std::size_t joint, std::size_t ancestor);

/// The joint of a human figure that is one of the humanoid's bones or detail bones.
std::optional<std::size_t> jointOfBone(const NativeRig& own, std::size_t bone);

/// A human figure's head, or else the first joint that is named so.
std::optional<std::size_t> headJointOf(const NativeRig& own);

/// The vertices of each part that has a name, in ascending order.
std::map<std::string, std::vector<std::uint32_t>> verticesByPart(const Asset& asset);

} // namespace populace

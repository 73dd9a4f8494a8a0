#pragma once

#include "anim/detail_bones.h"
#include "retarget/bone_map.h"

#include <optional>

namespace populace {

/// The joint of a rig that is one of the humanoid's detail bones.
struct DetailJoint {
    std::size_t joint = 0;
    Vec3 axis{0}; ///< Along its bone, in its own axes. Eyes and the jaw have none.
};

/// For each of the humanoid's bones. Those of the `Bone`s are empty.
using DetailJoints = std::array<std::optional<DetailJoint>, fullBoneCount>;

/// Finds them by a VRM's own map, or else by the rig's shape with names as hints. Where the map has
/// an arm or a leg end at its middle joint, that limb has no hand or foot.
DetailJoints findDetailJoints(const Rig& rig, const BoneMap& map);

/// The rotation of a hand as its knuckles show it, in a pose in model space. It is the identity for
/// a left hand that points along +X with its palm down. Nothing for a hand of too few fingers.
std::optional<Quat> palmRotation(const Pose& pose, const DetailJoints& details, const BoneMap& map,
                                 std::size_t side);

/// The joint that a file's own map gives for one of the humanoid's bones.
std::optional<std::size_t> mappedJoint(const Rig& rig, std::size_t bone);

/// The map that a file gives, if that has the head and all of the limbs' bones.
std::optional<BoneMap> ownBoneMap(const Rig& rig);

} // namespace populace

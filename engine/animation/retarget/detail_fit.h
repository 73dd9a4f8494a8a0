#pragma once

#include "retarget/detail_joints.h"

namespace populace {

/// Adds the detail bones to a fitted clip, if the source has any. `frames` are the source's poses
/// and `stances` the fitted ones, both in model space. A bone that the source lacks stays at rest.
void addDetailBones(Clip& clip, const Rig& source, std::span<const Pose> frames,
                    std::span<const HumanoidPose> stances, const DetailJoints& details,
                    const BoneMap& map);

} // namespace populace

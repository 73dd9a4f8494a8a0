#pragma once

#include <cstdint>

namespace populace {

/// The bones of the humanoid that clips are retargeted to, as indices into its rig.
enum Bone : std::uint8_t {
    Hips,
    Spine,
    Chest,
    Neck,
    Head,
    LeftUpperArm,
    LeftLowerArm,
    LeftHand,
    RightUpperArm,
    RightLowerArm,
    RightHand,
    LeftUpperLeg,
    LeftLowerLeg,
    LeftFoot,
    RightUpperLeg,
    RightLowerLeg,
    RightFoot,
    BoneCount
};

} // namespace populace

#pragma once

#include "anim/pose.h"
#include "asset/bones.h"

#include <array>

// The one description of a human figure that clips are fitted to. At rest it stands in a T,
// faces +Z with its left hand toward +X, and no joint is rotated.

namespace populace {

constexpr Vec3 toLeft{1, 0, 0};
constexpr Vec3 toTop{0, 1, 0};
constexpr Vec3 toFront{0, 0, 1};

struct Limb {
    Bone upper;
    Bone lower;
    Bone end;
    Vec3 along; ///< At rest.
    Vec3 hinge; ///< The axis that the elbow or knee bends round.
};

constexpr Limb leftArm{LeftUpperArm, LeftLowerArm, LeftHand, {1, 0, 0}, {0, -1, 0}};
constexpr Limb rightArm{RightUpperArm, RightLowerArm, RightHand, {-1, 0, 0}, {0, 1, 0}};
constexpr Limb leftLeg{LeftUpperLeg, LeftLowerLeg, LeftFoot, {0, -1, 0}, {1, 0, 0}};
constexpr Limb rightLeg{RightUpperLeg, RightLowerLeg, RightFoot, {0, -1, 0}, {1, 0, 0}};

/// The stock body's left shoulder and hip joints, in model space.
constexpr Vec3 stockShoulder{0.168F, 1.235F, 0};
constexpr Vec3 stockHip{0.085F, 0.8F, 0};

/// The humanoid's bones alone, in the stock body's proportions.
const Rig& stockBones();

/// From a humanoid's hip joint to its ankle.
inline float legLengthOf(const Rig& rig) {
    return glm::length(rig[LeftLowerLeg].rest.translation) +
           glm::length(rig[LeftFoot].rest.translation);
}

/// A humanoid's pose with every rotation in model space.
struct HumanoidPose {
    Vec3 hips{0};
    std::array<Quat, BoneCount> rotations;

    HumanoidPose() { rotations.fill({1, 0, 0, 0}); }
};

/// `rig` has the humanoid's bones, in their order.
Pose poseOf(const Rig& rig, const HumanoidPose& stance);

/// The one of the six directions along the axes that is nearest to a vector.
Vec3 nearestAxis(const Vec3& vector);

/// The rotation that takes `restAlong` to `along`, and `restAcross` as near to `across` as it can.
Quat aimRotation(const Vec3& restAlong, const Vec3& restAcross, const Vec3& along,
                 const Vec3& across);

} // namespace populace

#include "anim/humanoid.h"

namespace populace {
namespace {

Quat basisRotation(const Vec3& along, const Vec3& across) {
    const Vec3 first = unitOr(along, toTop);
    const Vec3 anyOther =
        glm::normalize(glm::cross(first, std::abs(first.x) < 0.9F ? toLeft : toTop));
    const Vec3 third = unitOr(glm::cross(first, across), anyOther);
    return glm::quat_cast(glm::mat3(first, glm::cross(third, first), third));
}

} // namespace

Pose poseOf(const Rig& rig, const HumanoidPose& stance) {
    Pose pose = restPose(rig);
    pose[Hips] = {stance.hips, stance.rotations[Hips]};
    for (std::size_t bone = Hips + 1; bone < BoneCount; ++bone) {
        pose[bone].rotation =
            glm::conjugate(stance.rotations.at(static_cast<std::size_t>(rig[bone].parent))) *
            stance.rotations.at(bone);
    }
    return pose;
}

Quat aimRotation(const Vec3& restAlong, const Vec3& restAcross, const Vec3& along,
                 const Vec3& across) {
    return basisRotation(along, across) * glm::conjugate(basisRotation(restAlong, restAcross));
}

} // namespace populace

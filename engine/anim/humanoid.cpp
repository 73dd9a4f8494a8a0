#include "anim/humanoid.h"

namespace populace {
namespace {

Quat frameOf(const Vec3& along, const Vec3& across) {
    const Vec3 first = unitOr(along, toTop);
    const Vec3 anyOther =
        glm::normalize(glm::cross(first, std::abs(first.x) < 0.9F ? toLeft : toTop));
    const Vec3 third = unitOr(glm::cross(first, across), anyOther);
    return glm::quat_cast(glm::mat3(first, glm::cross(third, first), third));
}

Vec3 positionOf(const Stance& stance, const Rig& rig, std::size_t bone) {
    if (rig[bone].parent == noJoint) {
        return stance.hips;
    }
    const auto parent = static_cast<std::size_t>(rig[bone].parent);
    return positionOf(stance, rig, parent) +
           stance.rotations.at(parent) * rig[bone].rest.translation;
}

} // namespace

Pose poseOf(const Rig& rig, const Stance& stance) {
    Pose pose = restPose(rig);
    pose[Hips] = {stance.hips, stance.rotations[Hips]};
    for (std::size_t bone = Hips + 1; bone < BoneCount; ++bone) {
        pose[bone].rotation =
            glm::conjugate(stance.rotations.at(static_cast<std::size_t>(rig[bone].parent))) *
            stance.rotations.at(bone);
    }
    return pose;
}

Quat aimed(const Vec3& restAlong, const Vec3& restAcross, const Vec3& along, const Vec3& across) {
    return frameOf(along, across) * glm::conjugate(frameOf(restAlong, restAcross));
}

void reach(Stance& stance, const Rig& rig, const Limb& limb, const Vec3& target,
           const Vec3& bulge) {
    const float upper = glm::length(rig[limb.lower].rest.translation);
    const float lower = glm::length(rig[limb.end].rest.translation);
    const Vec3 offset = target - positionOf(stance, rig, limb.upper);
    const Vec3 toward = unitOr(offset, limb.along);
    const float distance =
        std::clamp(glm::length(offset), std::abs(upper - lower) + 0.01F, upper + lower);

    const Vec3 hinge = unitOr(glm::cross(bulge, toward), limb.hinge);
    const float ahead = (square(distance) + square(upper) - square(lower)) / (2 * distance);
    const Vec3 middle =
        toward * ahead +
        glm::cross(toward, hinge) * std::sqrt(std::max(square(upper) - square(ahead), 0.F));
    stance.rotations.at(limb.upper) = aimed(limb.along, limb.hinge, middle, hinge);
    stance.rotations.at(limb.lower) =
        aimed(limb.along, limb.hinge, toward * distance - middle, hinge);
}

} // namespace populace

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

Rig makeStockBones() {
    Rig rig;
    addJoint(rig, "hips", noJoint, {0, 0.85F, 0});
    addJoint(rig, "spine", Hips, {0, 0.95F, 0});
    addJoint(rig, "chest", Spine, {0, 1.1F, 0});
    addJoint(rig, "neck", Chest, {0, 1.3F, 0});
    addJoint(rig, "head", Neck, {0, 1.38F, 0});
    const auto addLimbs = [&](const std::array<const char*, 3>& names, Bone trunk,
                              const std::array<Vec3, 3>& places) {
        for (const auto& [name, side] : {std::pair("left", 1), std::pair("right", -1)}) {
            for (std::size_t i = 0; i < names.size(); ++i) {
                addJoint(rig, std::string(name) + names[i],
                         i == 0 ? trunk : static_cast<int>(rig.size()) - 1,
                         places[i] * Vec3(side, 1, 1));
            }
        }
    };
    addLimbs({"UpperArm", "LowerArm", "Hand"}, Chest,
             {stockShoulder, stockShoulder + 0.25F * toLeft, stockShoulder + 0.47F * toLeft});
    addLimbs({"UpperLeg", "LowerLeg", "Foot"}, Hips,
             {stockHip, {stockHip.x, 0.435F, 0}, {stockHip.x, 0.08F, 0}});
    return rig;
}

} // namespace

const Rig& stockBones() {
    static const Rig bones = makeStockBones();
    return bones;
}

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

Vec3 nearestAxis(const Vec3& vector) {
    const Vec3 size = glm::abs(vector);
    const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
    Vec3 nearest(0);
    nearest[axis] = vector[axis] < 0 ? -1 : 1;
    return nearest;
}

Quat aimRotation(const Vec3& restAlong, const Vec3& restAcross, const Vec3& along,
                 const Vec3& across) {
    return basisRotation(along, across) * glm::conjugate(basisRotation(restAlong, restAcross));
}

} // namespace populace

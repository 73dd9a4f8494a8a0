#include "anim/pose.h"

namespace populace {

Pose restPose(const Rig& rig) {
    Pose pose(rig.size());
    std::ranges::transform(rig, pose.begin(), &Joint::rest);
    return pose;
}

Pose toModelSpace(const Rig& rig, std::span<const Transform> local) {
    Pose pose(local.begin(), local.end());
    for (std::size_t i = 0; i < rig.size(); ++i) {
        if (rig[i].parent != noJoint) {
            pose[i] = pose[static_cast<std::size_t>(rig[i].parent)] * pose[i];
        }
    }
    return pose;
}

Pose sample(const Clip& clip, double seconds) {
    const auto [from, to, fraction] =
        clip.blendAt(std::min(seconds, clip.seconds()) / clip.frameTime);
    Pose pose(clip.pose(from).begin(), clip.pose(from).end());
    if (to != from) {
        blend(pose, clip.pose(to), fraction);
    }
    return pose;
}

void blend(std::span<Transform> pose, std::span<const Transform> other, float weight) {
    for (std::size_t i = 0; i < pose.size(); ++i) {
        const float nearSide = std::copysign(weight, glm::dot(pose[i].rotation, other[i].rotation));
        pose[i] = {glm::mix(pose[i].translation, other[i].translation, weight),
                   glm::normalize(pose[i].rotation * (1 - weight) + other[i].rotation * nearSide)};
    }
}

Rig reframed(Rig rig, const Quat& turn, float scale) {
    for (Joint& joint : rig) {
        joint.rest.translation *= scale;
        if (joint.parent == noJoint) {
            joint.rest = Transform{.rotation = turn} * joint.rest;
        }
    }
    return rig;
}

void addJoint(Rig& rig, std::string name, int parent, const Vec3& position) {
    const Vec3 origin =
        parent == noJoint ? Vec3(0) : restPosition(rig, static_cast<std::size_t>(parent));
    rig.push_back({std::move(name), parent, {position - origin}});
}

Vec3 restPosition(const Rig& rig, std::size_t joint) {
    const int parent = rig[joint].parent;
    return rig[joint].rest.translation +
           (parent == noJoint ? Vec3(0) : restPosition(rig, static_cast<std::size_t>(parent)));
}

} // namespace populace

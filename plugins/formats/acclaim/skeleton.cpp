#include "skeleton.h"

namespace populace::acclaim {
namespace {

/// A bone's displacement from its rest pose.
struct Movement {
    Transform transform;
    Vec3 stretch{0};
};

Movement movementOf(const Bone& bone, std::span<const float> values) {
    Transform own;
    float longer = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        switch (const auto& [kind, axis] = bone.dofs[i]; kind) {
        case Dof::Kind::Translation:
            own.translation[axis] = values[i];
            break;
        case Dof::Kind::Rotation:
            own.rotation = turned(own.rotation, axis, values[i]);
            break;
        case Dof::Kind::Length:
            longer = values[i];
            break;
        }
    }
    return {{bone.parent == noJoint ? own.translation : bone.axes * own.translation,
             glm::normalize(bone.axes * own.rotation * glm::conjugate(bone.axes))},
            bone.direction * longer};
}

} // namespace

Quat turned(const Quat& before, int axis, float angle) {
    Vec3 about(0);
    about[axis] = sine(angle / 2);
    return glm::normalize(Quat(cosine(angle / 2), about) * before);
}

Rig rigOf(const Skeleton& skeleton) {
    const std::vector<Bone>& bones = skeleton.bones;
    const auto endOf = [&](std::size_t bone) {
        return Transform{bones[bone].direction * bones[bone].length};
    };
    Rig rig{{bones.front().name, noJoint, {skeleton.position}}};
    std::vector<bool> carries(bones.size());
    for (const Bone& bone : std::span(bones).subspan(1)) {
        const auto parent = static_cast<std::size_t>(bone.parent);
        rig.push_back({bone.name, bone.parent, endOf(parent)});
        carries[parent] = true;
    }
    for (std::size_t bone = 1; bone < bones.size(); ++bone) {
        if (!carries[bone]) {
            rig.push_back({bones[bone].name + "_end", static_cast<int>(bone), endOf(bone), true});
        }
    }
    return rig;
}

void poseFrom(const Values& values, const Skeleton& skeleton, const Rig& rig,
              std::span<Transform> pose) {
    std::vector<Movement> movements(rig.size());
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        if (!rig[joint].tip) {
            movements[joint] = movementOf(skeleton.bones[joint], values[joint]);
        }
        pose[joint] = rig[joint].rest * movements[joint].transform;
        if (const int parent = rig[joint].parent; parent != noJoint) {
            pose[joint].translation += movements[static_cast<std::size_t>(parent)].stretch;
        }
    }
}

} // namespace populace::acclaim

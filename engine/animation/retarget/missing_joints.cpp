#include "retarget/missing_joints.h"

#include "asset/skin.h"

namespace populace {
namespace {

/// Moves to the last joint those of a vertex's weights on the bone `from` that lie beyond it.
Influences splitWeights(const Influences& influences, const Vec3& position, const HumanShape& shape,
                        Bone from, Bone to) {
    constexpr float blend = 0.2F; // On each side, as a fraction of the previous bone.
    const Vec3& joint = shape.landmarks.at(to).place;
    const Vec3 bone = joint - shape.landmarks.at(from).place;
    const float beyond =
        glm::dot(position - joint, bone) / std::max(lengthSquared(bone), square(tiny));
    const float fraction = glm::smoothstep(-blend, blend, beyond);
    std::array<JointWeight, maxInfluences + 1> entries;
    JointWeight& taken = entries.back();
    taken.joint = static_cast<std::uint16_t>(shape.bones.size() - 1);
    for (std::size_t i = 0; i < maxInfluences; ++i) {
        const float weight = influences.weights.at(i);
        const float share = shape.bones[influences.joints.at(i)] == from ? fraction : 0;
        entries.at(i) = {influences.joints.at(i), weight * (1 - share)};
        taken.weight += weight * share;
    }
    return taken.weight > 0 ? strongestInfluences(entries, 0) : influences;
}

void addIfMissing(Asset& figure, HumanShape& shape, Bone from, Bone to) {
    Landmark& landmark = shape.landmarks.at(to);
    if (landmark.joint) {
        return;
    }
    // The hips have no joint of their own, so the chest hangs from whatever the legs do.
    const int parent = from == Hips ? figure.rig[*shape.landmarks[LeftUpperLeg].joint].parent
                                    : static_cast<int>(*shape.landmarks.at(from).joint);
    const Transform above =
        parent == noJoint
            ? Transform()
            : toModelSpace(figure.rig, restPose(figure.rig))[static_cast<std::size_t>(parent)];
    landmark.joint = figure.rig.size();
    figure.rig.push_back({stockBones()[to].name, parent, {above.inverse() * landmark.place}});
    shape.bones.push_back(to);
    for (std::size_t vertex = 0; vertex < figure.skin.size(); ++vertex) {
        figure.skin[vertex] = splitWeights(figure.skin[vertex],
                                           figure.mesh.vertices[vertex].position, shape, from, to);
    }
}

} // namespace

void addMissingJoints(Asset& figure, HumanShape& shape) {
    addIfMissing(figure, shape, Hips, Chest);
    for (const Limb& limb : {leftArm, rightArm, leftLeg, rightLeg}) {
        addIfMissing(figure, shape, limb.upper, limb.lower);
        addIfMissing(figure, shape, limb.lower, limb.end);
    }
}

Result<Asset> mappedMotionOf(const Asset& character) {
    Result<HumanShape> shape = findAnatomy(character);
    if (!shape) {
        return shape.diagnostics();
    }
    Asset motion{.rig = character.rig};
    addMissingJoints(motion, *shape);
    for (Joint& joint : motion.rig) {
        joint.humanBone.clear();
    }
    for (std::size_t bone = Head; bone < BoneCount; ++bone) {
        motion.rig[*shape->landmarks.at(bone).joint].humanBone = stockBones()[bone].name;
    }
    const Pose rest = restPose(motion.rig);
    for (const Clip& source : character.clips) {
        Clip& clip = motion.clips.emplace_back(Clip{.name = source.name,
                                                    .frameTime = source.frameTime,
                                                    .joints = rest.size(),
                                                    .steps = source.steps});
        for (std::size_t frame = 0; frame < source.frames(); ++frame) {
            std::ranges::copy(source.pose(frame), std::back_inserter(clip.poses));
            std::ranges::copy(std::span(rest).subspan(source.joints),
                              std::back_inserter(clip.poses));
        }
    }
    return motion;
}

} // namespace populace

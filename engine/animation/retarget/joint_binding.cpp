#include "retarget/joint_binding.h"

#include "retarget/detail_joints.h"
#include "retarget/joint_names.h"
#include "retarget/skin_metrics.h"

namespace populace {
namespace {

constexpr std::array nativeLimbs{leftArm, rightArm, leftLeg, rightLeg};

/// Each bone's axes as they lie in an upright figure at rest. The turns that straighten its limbs
/// into a T are the shortest, as in `asCharacter`.
std::array<Transform, BoneCount> bonesAtRest(const HumanShape& shape) {
    std::array<Transform, BoneCount> bones;
    std::ranges::transform(shape.landmarks, bones.begin(),
                           [](const Landmark& landmark) { return Transform{landmark.place}; });
    for (const Limb& limb : nativeLimbs) {
        Quat toT(1, 0, 0, 0);
        for (const auto& [bone, next] :
             {std::pair(limb.upper, limb.lower), {limb.lower, limb.end}}) {
            const Vec3 along = bones.at(next).translation - bones.at(bone).translation;
            toT = Quat(unitOr(toT * along, limb.along), limb.along) * toT;
            bones.at(bone).rotation = glm::conjugate(toT);
        }
        if (limb.upper < LeftUpperLeg) { // A foot is flat as it is.
            bones.at(limb.end).rotation = glm::conjugate(toT);
        }
    }
    return bones;
}

/// `earlier` has the bindings of the joints before this one.
JointBinding::Mode bindingModeOf(std::size_t joint, const SkinMetrics& measured,
                                 const HumanShape& shape, std::span<const JointBinding> earlier) {
    const Skeleton& skeleton = measured.skeleton;
    const auto jointOf = [&](Bone bone) { return shape.landmarks.at(bone).joint; };
    const int parent = measured.asset.rig[joint].parent;
    if (parent == noJoint ||
        earlier[static_cast<std::size_t>(parent)].mode == JointBinding::Mode::Fixed) {
        const auto carriesAll = [&](std::size_t child) {
            return std::ranges::all_of(
                std::array{LeftUpperLeg, RightUpperLeg, Head},
                [&](Bone bone) { return skeleton.isAncestorOf(child, *jointOf(bone)); });
        };
        const JointMetrics& part = measured.parts[joint];
        return part.area == 0 && std::ranges::any_of(part.children, carriesAll)
                   ? JointBinding::Mode::Fixed
                   : JointBinding::Mode::Full;
    }
    const bool detached = std::ranges::any_of(nativeLimbs, [&](const Limb& limb) {
        return jointOf(limb.end) == joint && !skeleton.isAncestorOf(*jointOf(limb.upper), joint);
    });
    return detached ? JointBinding::Mode::Full : JointBinding::Mode::RotationOnly;
}

/// A limb that lacks a joint ends at its middle one.
BoneMap boneMapOf(const HumanShape& shape) {
    const auto limbOf = [&](const Limb& limb) {
        const std::size_t upper = *shape.landmarks.at(limb.upper).joint;
        const std::size_t lower = shape.landmarks.at(limb.lower).joint.value_or(upper);
        const std::size_t end = shape.landmarks.at(limb.end).joint.value_or(lower);
        return LimbJoints{upper, lower, end, end};
    };
    return {.head = *shape.landmarks[Head].joint,
            .arms = {limbOf(leftArm), limbOf(rightArm)},
            .legs = {limbOf(leftLeg), limbOf(rightLeg)}};
}

/// Each joint between the legs' fork and the arms' takes an equal share of the back's bend.
void spreadOverSpine(NativeRig& own, const Skeleton& skeleton, const BoneMap& map) {
    const std::size_t top = skeleton.commonAncestor(map.arms[0].upper, map.arms[1].upper);
    const std::size_t base = skeleton.commonAncestor(map.legs[0].upper, map.legs[1].upper);
    std::vector<std::size_t> spine = skeleton.chain(skeleton.commonAncestor(base, top), top);
    std::erase_if(spine, [&](std::size_t joint) { return own.bindings[joint].bone > Chest; });
    for (std::size_t i = 0; i < spine.size() && spine.size() > 2; ++i) {
        JointBinding& binding = own.bindings[spine[i]];
        binding.role = JointBinding::Role::Spine;
        binding.share = static_cast<float>(i + 1) / static_cast<float>(spine.size());
    }
}

/// A twist joint lies on a limb's bone, and is named so or is in the chain to the next joint.
void findTwistJoints(NativeRig& own, const Skeleton& skeleton, const HumanShape& shape,
                     const Pose& places, std::size_t count) {
    for (const Limb& limb : nativeLimbs) {
        for (const auto& [bone, next] :
             {std::pair(limb.upper, limb.lower), {limb.lower, limb.end}}) {
            const Landmark& start = shape.landmarks.at(bone);
            const Landmark& end = shape.landmarks.at(next);
            const Vec3 along = end.place - start.place;
            for (std::size_t joint = 0; joint < count && end.joint && *end.joint < count; ++joint) {
                const Vec3 offset = places[joint].translation - start.place;
                const float fraction =
                    glm::dot(offset, along) / std::max(lengthSquared(along), tiny);
                JointBinding& binding = own.bindings[joint];
                if (binding.bone == bone && joint != start.joint &&
                    glm::distance(offset, fraction * along) < 0.1F * glm::length(along) &&
                    (nameContains(own.rig[joint], {"twist", "roll"}) ||
                     skeleton.isAncestorOf(joint, *end.joint))) {
                    binding.role = JointBinding::Role::Twist;
                    binding.share = std::clamp(fraction, 0.F, 1.F);
                }
            }
        }
    }
}

/// What hangs from a detail bone, and is no bone itself, is carried by it.
void bindDetails(NativeRig& own, const DetailJoints& details, bool withCollars) {
    for (std::size_t bone = BoneCount; bone < fullBoneCount; ++bone) {
        const bool isCollar = bone == collarBone(0) || bone == collarBone(1);
        if (details.at(bone) && (withCollars || !isCollar)) {
            JointBinding& binding = own.bindings[details.at(bone)->joint];
            binding.role = JointBinding::Role::Detail;
            binding.detail = bone;
            binding.axis = details.at(bone)->axis;
        }
    }
    std::vector<bool> carries(own.rig.size());
    for (std::size_t joint = 0; joint < carries.size(); ++joint) {
        JointBinding& binding = own.bindings[joint];
        const auto parent = static_cast<std::size_t>(own.rig[joint].parent);
        if (binding.role == JointBinding::Role::Detail) {
            carries[joint] = true;
        } else if (own.rig[joint].parent != noJoint && carries[parent] &&
                   own.bindings[parent].bone == binding.bone) {
            carries[joint] = true;
            binding.mode = JointBinding::Mode::Fixed;
        }
    }
}

} // namespace

void bindJoints(NativeRig& own, const Asset& character, const Rig& rig, HumanShape shape) {
    own.rig = reframed(rig, own.turn, own.scale);
    for (Landmark& landmark : shape.landmarks) {
        landmark.place = own.turn * landmark.place * own.scale;
    }
    const Pose places = toModelSpace(own.rig, restPose(own.rig));
    const BoneMap map = boneMapOf(shape);
    const DetailJoints details = findDetailJoints(own.rig, map);
    auto bones = bonesAtRest(shape);
    for (std::size_t side = 0; const Bone hand : {LeftHand, RightHand}) {
        bones.at(hand).rotation =
            palmRotation(places, details, map, side++).value_or(bones.at(hand).rotation);
    }
    const SkinMetrics measured(character);
    const std::size_t count = character.rig.size();
    for (std::size_t joint = 0; joint < places.size(); ++joint) {
        const Bone bone = shape.bones[joint];
        own.bindings.push_back({bone,
                                joint < count ? bindingModeOf(joint, measured, shape, own.bindings)
                                              : JointBinding::Mode::Full,
                                bones.at(bone).inverse() * places[joint]});
    }
    // A generated joint is no ancestor of those beyond it, so it cannot carry them along.
    const bool hasGenerated = rig.size() > count;
    for (JointBinding& binding : own.bindings) {
        const bool moves = hasGenerated && binding.mode == JointBinding::Mode::RotationOnly;
        binding.mode = moves ? JointBinding::Mode::Full : binding.mode;
    }
    if (!hasGenerated) {
        spreadOverSpine(own, measured.skeleton, map);
    }
    findTwistJoints(own, measured.skeleton, shape, places, count);
    // A hand that is placed by itself would not follow its shoulder.
    bindDetails(own, details, own.bindings[map.arms[0].end].mode != JointBinding::Mode::Full);
}

} // namespace populace

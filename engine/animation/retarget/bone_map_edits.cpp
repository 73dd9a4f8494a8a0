#include "retarget/bone_map_edits.h"

#include "retarget/joint_names.h"

namespace populace {
namespace {

bool isDescendant(const Rig& rig, std::size_t joint, std::size_t ancestor) {
    for (int above = rig[joint].parent; above != noJoint;
         above = rig[static_cast<std::size_t>(above)].parent) {
        if (static_cast<std::size_t>(above) == ancestor) {
            return true;
        }
    }
    return false;
}

/// 1 while two lengths are within a factor of `usual`, and 0 from a factor of `absurd` on.
float lengthSimilarity(float a, float b, float usual, float absurd) {
    return 1 - glm::smoothstep(usual, absurd, std::max(a, b) / std::max(std::min(a, b), tiny));
}

float limbConfidence(const Rig& rig, const PoseSamples& poseSamples,
                     const std::array<LimbJoints, 2>& pair, std::size_t side, float usualLength) {
    const LimbJoints& limb = pair.at(side);
    const auto lengthOf = [&](const LimbJoints& one) {
        return poseSamples.meanDistance(one.upper, one.lower) +
               poseSamples.meanDistance(one.lower, one.end);
    };
    const bool inOrder =
        isDescendant(rig, limb.lower, limb.upper) && isDescendant(rig, limb.end, limb.lower);
    const bool misnamed = namedSide(rig[limb.upper]) == (side == 0 ? -1 : 1) ||
                          isNamedFingerOrToe(rig[limb.end]) ||
                          isNamedKneeOrElbow(rig[limb.upper]) || isNamedFootOrHand(rig[limb.lower]);
    return lengthSimilarity(poseSamples.meanDistance(limb.upper, limb.lower),
                            poseSamples.meanDistance(limb.lower, limb.end), 1.5F, 3.5F) *
           lengthSimilarity(lengthOf(limb), lengthOf(pair.at(1 - side)), 1.1F, 1.6F) *
           lengthSimilarity(lengthOf(limb), usualLength, 1.7F, 4) * (inOrder ? 1 : 0.2F) *
           (misnamed ? 0.6F : 1);
}

} // namespace

std::size_t* jointOf(BoneMap& map, Bone bone) {
    if (bone >= BoneCount) {
        return nullptr;
    }
    if (bone < LeftUpperArm) {
        return bone == Hips    ? &map.hips
               : bone == Chest ? &map.chest
               : bone == Head  ? &map.head
                               : nullptr;
    }
    const std::size_t index = bone - LeftUpperArm;
    LimbJoints& limb = (bone < LeftUpperLeg ? map.arms : map.legs).at(index / 3 % 2);
    return std::array{&limb.upper, &limb.lower, &limb.end}.at(index % 3);
}

void remapBone(BoneMap& map, const Rig& rig, Bone bone, std::size_t joint) {
    if (std::size_t* followed = jointOf(map, bone)) {
        *followed = joint;
    } else if (bone >= BoneCount) {
        map.details[bone] = joint;
    }
    if (bone != LeftHand && bone != RightHand && bone != LeftFoot && bone != RightFoot) {
        return;
    }
    const Pose rest = toModelSpace(rig, restPose(rig));
    std::size_t& tip = (bone < LeftUpperLeg ? map.arms : map.legs)
                           .at(bone == LeftHand || bone == LeftFoot ? 0 : 1)
                           .tip;
    tip = joint;
    for (std::size_t other = joint; other < rig.size(); ++other) {
        if (isDescendant(rig, other, joint) &&
            lengthSquared(between(rest, joint, other)) > lengthSquared(between(rest, joint, tip))) {
            tip = other;
        }
    }
}

BoneConfidence boneMapConfidence(const BoneMap& map, const Rig& rig,
                                 const PoseSamples& poseSamples) {
    const float torso =
        poseSamples.mean([&](const Pose& frame) { return glm::length(torsoOf(frame, map)); });
    const float crossed = poseSamples.mean([&](const Pose& frame) {
        return glm::dot(unitOr(across(frame, map.arms), Vec3(0)),
                        unitOr(across(frame, map.legs), Vec3(0)));
    });
    const float headUp = poseSamples.mean([&](const Pose& frame) {
        return glm::dot(frame[map.head].translation - middleOf(frame, map.arms),
                        torsoOf(frame, map)) /
               std::max(square(torso), tiny);
    });
    BoneConfidence confidence{};
    confidence.fill(glm::smoothstep(-0.3F, 0.5F, crossed));
    confidence[Head] = confidence[Neck] = glm::smoothstep(-0.2F, 0.05F, headUp);
    for (std::size_t side = 0; side < 2; ++side) {
        std::fill_n(&confidence.at(LeftUpperArm + 3 * side), 3,
                    limbConfidence(rig, poseSamples, map.arms, side, 1.15F * torso));
        std::fill_n(&confidence.at(LeftUpperLeg + 3 * side), 3,
                    limbConfidence(rig, poseSamples, map.legs, side, 1.75F * torso));
    }
    return confidence;
}

} // namespace populace

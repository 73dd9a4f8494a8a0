#include "retarget/retarget.h"

#include "retarget/bone_map.h"

#include <functional>

namespace populace {
namespace {

constexpr double framesPerSecond = 30;
constexpr double longestClip = 3600;
constexpr std::size_t framesForMapping = 60;

using Stances = std::vector<Stance>;

/// Turns the whole footage so that the figure stands along Y and starts facing +Z.
std::vector<Pose> upright(const Footage& footage, const BoneMap& map) {
    const Vec3 standing = footage.mean([&](const Pose& frame) {
        return 2.F * middleOf(frame, map.arms) - frame[map.legs[0].end].translation -
               frame[map.legs[1].end].translation;
    });
    const Vec3 size = glm::abs(standing);
    const Vec3 up = glm::sign(standing) * glm::step(std::max({size.x, size.y, size.z}), size);
    const Transform turn{.rotation = glm::conjugate(
                             aimed(toTop, toLeft, up, across(footage.frames().front(), map.legs)))};
    std::vector<Pose> frames = footage.frames();
    for (Pose& frame : frames) {
        for (Transform& joint : frame) {
            joint = turn * joint;
        }
    }
    return frames;
}

/// Gives a bone the motion of a source joint, turned so that on average it is as `neutral` says.
/// Each frame counts for the length of its neutral rotation.
void follow(Stances& stances, Bone bone, std::span<const Pose> frames, std::size_t joint,
            const std::function<Quat(std::size_t)>& neutral) {
    Quat offset(0, 0, 0, 0);
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Quat one = glm::conjugate(frames[i][joint].rotation) * neutral(i);
        offset += glm::dot(offset, one) < 0 ? -one : one;
    }
    for (std::size_t i = 0; i < frames.size(); ++i) {
        stances[i].rotations.at(bone) = frames[i][joint].rotation * glm::normalize(offset);
    }
}

void fitTrunk(Stances& stances, std::span<const Pose> frames, const BoneMap& map) {
    follow(stances, Hips, frames, map.hips, [&](std::size_t i) {
        return aimed(toLeft, toTop, across(frames[i], map.legs), torsoOf(frames[i], map));
    });
    follow(stances, Chest, frames, map.chest, [&](std::size_t i) {
        return aimed(toTop, toLeft, torsoOf(frames[i], map), across(frames[i], map.arms));
    });
    follow(stances, Head, frames, map.head,
           [&](std::size_t i) { return stances[i].rotations[Chest]; });
    for (auto& [hips, rotations] : stances) {
        rotations[Spine] = glm::slerp(rotations[Hips], rotations[Chest], 0.5F);
        rotations[Neck] = glm::slerp(rotations[Chest], rotations[Head], 0.5F);
    }
}

/// Each bone points as the source's does. Its twist comes from the axis that the limb bends
/// round, which is learnt in the source joint's own axes so that it is known when straight too.
void fitLimb(Stances& stances, std::span<const Pose> frames, const Limb& limb,
             const LimbJoints& joints, Bone trunk) {
    const auto upperOf = [&](const Pose& frame) {
        return unitOr(between(frame, joints.upper, joints.lower), limb.along);
    };
    const auto lowerOf = [&](const Pose& frame) {
        return unitOr(between(frame, joints.lower, joints.end), limb.along);
    };
    const auto bendOf = [&](const Pose& frame) {
        const Vec3 axis = glm::cross(upperOf(frame), lowerOf(frame));
        return axis * lengthSquared(axis); // A nearly straight limb's axis is noise.
    };
    for (const auto& [bone, joint] :
         {std::pair(limb.upper, joints.upper), std::pair(limb.lower, joints.lower)}) {
        Vec3 hinge(0);
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const Vec3 forward = stances[i].rotations.at(trunk) * toFront;
            const Vec3 usual = glm::cross(upperOf(frames[i]), trunk == Hips ? -forward : forward);
            hinge +=
                glm::conjugate(frames[i][joint].rotation) * (bendOf(frames[i]) + 0.002F * usual);
        }
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const Vec3 along = bone == limb.upper ? upperOf(frames[i]) : lowerOf(frames[i]);
            stances[i].rotations.at(bone) =
                aimed(limb.along, limb.hinge, along,
                      frames[i][joint].rotation * unitOr(hinge, limb.hinge));
        }
    }
}

/// A foot is flat when its ankle is at its lowest.
void fitFoot(Stances& stances, std::span<const Pose> frames, const Limb& leg,
             const LimbJoints& joints, float legLength) {
    const auto heightIn = [&](const Pose& frame) {
        return frame[joints.end].translation.y / legLength;
    };
    const float lowest = heightIn(std::ranges::min(frames, {}, heightIn));
    follow(stances, leg.end, frames, joints.end, [&](std::size_t i) {
        const Vec3 shinForward = stances[i].rotations.at(leg.lower) * toFront;
        const Vec3 toes =
            between(frames[i], joints.end, joints.tip) / legLength + 0.02F * shinForward;
        return aimed(toTop, toFront, toTop, toes) *
               (1 / (1 + square(square((heightIn(frames[i]) - lowest) / 0.03F))));
    });
}

float soleHeight(const Rig& rig, const Stance& stance) {
    const Pose rest = placed(rig, restPose(rig));
    const Pose pose = placed(rig, poseOf(rig, stance));
    const float ankle = rest[LeftFoot].translation.y;
    float lowest = std::numeric_limits<float>::max();
    for (const Bone foot : {LeftFoot, RightFoot}) {
        for (const float along : {-0.7F, 2.F}) { // The heel and the toes, in ankle heights.
            lowest = std::min(lowest, (pose[foot] * Vec3(0, -ankle, along * ankle)).y);
        }
    }
    return lowest;
}

/// The ground is where the soles mostly come down to. No frame may go below it.
void setOnGround(Stances& stances, const Rig& rig) {
    std::vector<float> soles(stances.size());
    std::ranges::transform(stances, soles.begin(),
                           [&](const Stance& stance) { return soleHeight(rig, stance); });
    std::vector<float> sorted = soles;
    std::ranges::sort(sorted);
    const float ground = sorted[sorted.size() / 4];
    for (std::size_t i = 0; i < stances.size(); ++i) {
        stances[i].hips.y -= std::min(ground, soles[i]);
    }
}

} // namespace

Result<Clip> retarget(const Rig& source, const Clip& clip, const Rig& target) {
    if (clip.frames() == 0 || clip.seconds() > longestClip) {
        return error(clip.frames() == 0
                         ? "the clip has no frames"
                         : "the clip is longer than the limit of one hour; cut it shorter");
    }
    const std::size_t first = firstTrueFrame(clip);
    const auto map = mapBones(source, Footage(source, clip, first, framesForMapping));
    if (!map) {
        return map.diagnostics();
    }
    const double seconds = clip.seconds() - static_cast<double>(first) * clip.frameTime;
    const auto steps = static_cast<std::size_t>(std::ceil(seconds * framesPerSecond));
    const Footage footage(source, clip, first, steps + 1);
    const std::vector<Pose> frames = upright(footage, *map);
    const float legLength = footage.meanDistance(map->legs[0].upper, map->legs[0].lower) +
                            footage.meanDistance(map->legs[0].lower, map->legs[0].end);

    Stances stances(frames.size());
    fitTrunk(stances, frames, *map);
    for (std::size_t side = 0; side < 2; ++side) {
        const Limb& arm = side == 0 ? leftArm : rightArm;
        const Limb& leg = side == 0 ? leftLeg : rightLeg;
        fitLimb(stances, frames, arm, map->arms.at(side), Chest);
        fitLimb(stances, frames, leg, map->legs.at(side), Hips);
        follow(stances, arm.end, frames, map->arms.at(side).end,
               [&](std::size_t i) { return stances[i].rotations.at(arm.lower); });
        fitFoot(stances, frames, leg, map->legs.at(side), legLength);
    }

    const float scale = (glm::length(target[LeftLowerLeg].rest.translation) +
                         glm::length(target[LeftFoot].rest.translation)) /
                        legLength;
    const Vec3 betweenLegs =
        (target[LeftUpperLeg].rest.translation + target[RightUpperLeg].rest.translation) / 2.F;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        stances[i].hips =
            (middleOf(frames[i], map->legs) - middleOf(frames[0], map->legs)) * scale -
            stances[i].rotations[Hips] * betweenLegs;
    }
    setOnGround(stances, target);

    Clip result{clip.name, steps > 0 ? seconds / static_cast<double>(steps) : 1 / framesPerSecond,
                target.size()};
    for (const Stance& stance : stances) {
        std::ranges::copy(poseOf(target, stance), std::back_inserter(result.poses));
    }
    return result;
}

} // namespace populace

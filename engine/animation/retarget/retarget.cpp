#include "retarget/retarget.h"

#include "anim/poser.h"
#include "core/language.h"
#include "retarget/detail_fit.h"

#include <functional>

namespace populace {
namespace {

constexpr double framesPerSecond = 30;
constexpr double maxClipSeconds = 3600;
constexpr std::size_t framesForMapping = 60;

using HumanoidPoses = std::vector<HumanoidPose>;

/// The source's axis along which the figure mostly stands.
Vec3 detectUpAxis(const PoseSamples& poseSamples, const BoneMap& map) {
    const Vec3 standing = poseSamples.mean([&](const Pose& frame) {
        return 2.F * middleOf(frame, map.arms) - frame[map.legs[0].end].translation -
               frame[map.legs[1].end].translation;
    });
    const Vec3 size = glm::abs(standing);
    return glm::sign(standing) * glm::step(std::max({size.x, size.y, size.z}), size);
}

SourceAxes detectSourceAxes(const PoseSamples& poseSamples, const BoneMap& map,
                            const FitOptions& options) {
    const Vec3 up = options.up ? *options.up : detectUpAxis(poseSamples, map);
    const Quat stood =
        aimRotation(toTop, toLeft, up, across(poseSamples.frames().front(), map.legs));
    return {up, stood * toFront, turned(options.turn, toTop) * glm::conjugate(stood),
            poseSamples.meanDistance(map.legs[0].upper, map.legs[0].lower) +
                poseSamples.meanDistance(map.legs[0].lower, map.legs[0].end)};
}

std::vector<Pose> turnedBy(const PoseSamples& poseSamples, const Quat& rotation) {
    const Transform turn{.rotation = rotation};
    std::vector<Pose> frames = poseSamples.frames();
    for (Pose& frame : frames) {
        for (Transform& joint : frame) {
            joint = turn * joint;
        }
    }
    return frames;
}

/// Gives a bone the rotations of a source joint, with a constant offset so that on average they
/// match `neutral`. Each frame is weighted by the length of its neutral quaternion.
void copyRotations(HumanoidPoses& stances, Bone bone, std::span<const Pose> frames,
                   std::size_t joint, const std::function<Quat(std::size_t)>& neutral) {
    Quat offset(0, 0, 0, 0);
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const Quat one = glm::conjugate(frames[i][joint].rotation) * neutral(i);
        offset += glm::dot(offset, one) < 0 ? -one : one;
    }
    for (std::size_t i = 0; i < frames.size(); ++i) {
        stances[i].rotations.at(bone) = frames[i][joint].rotation * glm::normalize(offset);
    }
}

void fitTrunk(HumanoidPoses& stances, std::span<const Pose> frames, const BoneMap& map) {
    copyRotations(stances, Hips, frames, map.hips, [&](std::size_t i) {
        return aimRotation(toLeft, toTop, across(frames[i], map.legs), torsoOf(frames[i], map));
    });
    copyRotations(stances, Chest, frames, map.chest, [&](std::size_t i) {
        return aimRotation(toTop, toLeft, torsoOf(frames[i], map), across(frames[i], map.arms));
    });
    copyRotations(stances, Head, frames, map.head,
                  [&](std::size_t i) { return stances[i].rotations[Chest]; });
    for (auto& [hips, rotations] : stances) {
        rotations[Spine] = interpolateRotation(rotations[Hips], rotations[Chest], 0.5F);
        rotations[Neck] = interpolateRotation(rotations[Chest], rotations[Head], 0.5F);
    }
}

/// Each bone points as the source's does. Its twist comes from the axis that the limb bends
/// round, which is learnt in the source joint's own axes so that it is known when straight too.
void retargetLimb(HumanoidPoses& stances, std::span<const Pose> frames, const Limb& limb,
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
                aimRotation(limb.along, limb.hinge, along,
                            frames[i][joint].rotation * unitOr(hinge, limb.hinge));
        }
    }
}

/// A foot is flat when its ankle is at its lowest.
void fitFoot(HumanoidPoses& stances, std::span<const Pose> frames, const Limb& leg,
             const LimbJoints& joints, float legLength) {
    const auto heightIn = [&](const Pose& frame) {
        return frame[joints.end].translation.y / legLength;
    };
    const float lowest = heightIn(std::ranges::min(frames, {}, heightIn));
    copyRotations(stances, leg.end, frames, joints.end, [&](std::size_t i) {
        const Vec3 shinForward = stances[i].rotations.at(leg.lower) * toFront;
        const Vec3 toes =
            between(frames[i], joints.end, joints.tip) / legLength + 0.02F * shinForward;
        return aimRotation(toTop, toFront, toTop, toes) *
               (1 / (1 + square(square((heightIn(frames[i]) - lowest) / 0.03F))));
    });
}

/// Gives the forearm half of the hand's twist, so that neither the wrist nor the elbow is wrung.
void spreadTwist(HumanoidPoses& stances, const Limb& arm) {

    for (auto& [hips, rotations] : stances) {
        const Quat wrist = glm::conjugate(rotations.at(arm.lower)) * rotations.at(arm.end);
        const float along = glm::dot(Vec3(wrist.x, wrist.y, wrist.z), arm.along);
        const Quat twist(std::abs(wrist.w), arm.along * (wrist.w < 0 ? -along : along));
        // Near half a turn the direction is ambiguous, so the shared twist fades out there.
        const float fraction = glm::smoothstep(0.F, 0.5F, twist.w);
        rotations.at(arm.lower) =
            rotations.at(arm.lower) * glm::normalize(Quat(1, 0, 0, 0) + twist * fraction);
    }
}

HumanoidPoses fitRotations(std::span<const Pose> frames, const BoneMap& map,
                           const DetailJoints& details, float legLength) {
    HumanoidPoses stances(frames.size());
    fitTrunk(stances, frames, map);
    for (std::size_t side = 0; side < 2; ++side) {
        const Limb& arm = side == 0 ? leftArm : rightArm;
        const Limb& leg = side == 0 ? leftLeg : rightLeg;
        retargetLimb(stances, frames, arm, map.arms.at(side), Chest);
        retargetLimb(stances, frames, leg, map.legs.at(side), Hips);
        copyRotations(stances, arm.end, frames, map.arms.at(side).end, [&](std::size_t i) {
            return palmRotation(frames[i], details, map, side)
                .value_or(stances[i].rotations.at(arm.lower));
        });
        spreadTwist(stances, arm);
        fitFoot(stances, frames, leg, map.legs.at(side), legLength);
    }
    return stances;
}

/// Gives the hips the source's root motion, scaled by leg length, and returns the ankle paths at
/// that scale.
SourceFootMotion applyRootMotion(HumanoidPoses& stances, std::span<const Pose> frames,
                                 const BoneMap& map, const Rig& target, const Vec3& scale) {
    const Vec3 betweenLegs =
        (target[LeftUpperLeg].rest.translation + target[RightUpperLeg].rest.translation) / 2.F;
    const Vec3 start = middleOf(frames[0], map.legs);
    SourceFootMotion footwork;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        stances[i].hips = (middleOf(frames[i], map.legs) - start) * scale -
                          stances[i].rotations[Hips] * betweenLegs;
        for (std::size_t side = 0; side < 2; ++side) {
            footwork.ankles.at(side).push_back(
                (frames[i][map.legs.at(side).end].translation - start) * scale);
        }
    }
    return footwork;
}

/// `frames` are upright, and `legLength` is the source's.
Fit fitFrames(std::span<const Pose> frames, double frameTime, const Rig& source, const BoneMap& map,
              float legLength, const Rig& target, const FitOptions& options) {
    const float targetLeg = legLengthOf(target);
    const DetailJoints details = findDetailJoints(source, map);
    HumanoidPoses stances = fitRotations(frames, map, details, legLength);
    const float level = options.metresPerUnit.value_or(targetLeg / legLength);
    SourceFootMotion footwork =
        applyRootMotion(stances, frames, map, target, {level, targetLeg / legLength, level});
    footwork.frameTime = frameTime;
    footwork.contacts = options.contacts
                            ? *options.contacts
                            : FootContacts{findContacts(footwork.ankles[0], frameTime, targetLeg),
                                           findContacts(footwork.ankles[1], frameTime, targetLeg)};
    plantFeet(stances, target, footwork);

    Clip clip{.frameTime = frameTime, .joints = target.size()};
    for (const HumanoidPose& stance : stances) {
        std::ranges::copy(poseOf(target, stance), std::back_inserter(clip.poses));
    }
    const FitError fitError = measureFitError(target, clip, frames, map, footwork);
    addDetailBones(clip, source, frames, stances, details, map);
    return {std::move(clip), {map, std::move(footwork.contacts), fitError}};
}

Result<BoneMap> validateBoneMap(const BoneMap& map, const Rig& rig) {
    std::size_t last = std::max({map.hips, map.chest, map.head});
    for (const LimbJoints& limb : {map.arms[0], map.arms[1], map.legs[0], map.legs[1]}) {
        last = std::max({last, limb.upper, limb.lower, limb.end, limb.tip});
    }
    if (last >= rig.size()) {
        return error(say("the bone map names a joint that this skeleton lacks; map it again"));
    }
    return map;
}

} // namespace

Result<Fit> fitClip(const Rig& source, const Clip& clip, const Rig& target,
                    const FitOptions& options) {
    if (clip.frames() == 0 || clip.seconds() > maxClipSeconds) {
        return error(clip.frames() == 0
                         ? say("the clip has no frames")
                         : say("the clip is longer than the limit of one hour; trim it"));
    }
    const std::size_t found = firstMotionFrame(source, clip);
    const std::size_t first = options.calibrationFrame.value_or(found > 0) && clip.frames() > 1
                                  ? std::max<std::size_t>(found, 1)
                                  : 0;
    const auto map = options.map ? validateBoneMap(*options.map, source)
                                 : mapBones(source, samplesForMapping(source, clip));
    if (!map) {
        return map.diagnostics();
    }
    const bool asInSource = options.frames == FrameSampling::AsInSource;
    const double seconds = clip.seconds() - static_cast<double>(first) * clip.frameTime;
    // A frame time that a file has rounded up must not add a frame.
    const std::size_t steps =
        asInSource ? clip.frames() - 1 - first
                   : static_cast<std::size_t>(std::ceil(seconds * framesPerSecond * 0.9999));
    const PoseSamples poseSamples(source, clip, first, steps + 1);
    SourceAxes sourceAxes = detectSourceAxes(poseSamples, *map, options);
    sourceAxes.droppedFrames = first;
    if (sourceAxes.legLength < tiny) {
        return error(
            say("the left leg has no length; map a hip, a knee and an ankle that lie apart"));
    }
    std::vector<Pose> frames = turnedBy(poseSamples, sourceAxes.upright);
    frames.insert(frames.begin(), asInSource ? first : 0, Pose(frames.front()));
    const double frameTime = steps > 0 ? seconds / static_cast<double>(steps) : clip.frameTime;
    Fit fit = fitFrames(frames, frameTime, source, *map, sourceAxes.legLength, target, options);
    sourceAxes.start = middleOf(frames.front(), map->legs);
    fit.report.sourceAxes = sourceAxes;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const Pose& frame : frames) {
            fit.report.sourceWrists.at(side).push_back(frame[map->arms.at(side).end].translation);
        }
    }
    fit.clip.name = clip.name;
    return fit;
}

PoseSamples samplesForMapping(const Rig& source, const Clip& clip) {
    return {source, clip, firstMotionFrame(source, clip), framesForMapping};
}

} // namespace populace

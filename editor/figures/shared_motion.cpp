#include "figures/shared_motion.h"

#include "bodies/imported/imported_body.h"
#include "bodies/imported/spring_simulation.h"

namespace populace {
namespace {

constexpr std::array sharedSpeeds{0.F, 0.6F, 1.1F, 1.6F, 2.6F, 4.F};
constexpr float seatStep = 0.08F;

/// `time` is in seconds or, for a cycle, its phase.
SharedPoseKey keyAt(SharedMotion motion, double time) {
    const auto poses = static_cast<long>(motion.poses());
    const long pose = std::lround(time * static_cast<double>(poses));
    motion.second = motion.isCycle() ? 0 : static_cast<int>(pose / poses);
    return {motion, static_cast<std::size_t>(pose % poses)};
}

/// The time in an act's first loop, or at its end, at which it has the same pose.
double wrappedSeconds(const Act& act) {
    if (act.mocap != nullptr) {
        return glm::mod(act.seconds, act.mocap->period());
    }
    if (std::holds_alternative<FeelingBand>(act.stock)) { // Every posture repeats in two seconds.
        return std::fmod(act.seconds, 2);
    }
    return std::holds_alternative<Dance>(act.stock)
               ? std::fmod(act.seconds, stockDanceSeconds)
               : std::min<double>(act.seconds, stockDanceSeconds);
}

/// Its springs hang as they would at a steady speed.
SharedPose sharedPoseOf(const ImportedBody& body, ImportedPose pose, float speed, bool airborne) {
    SpringSimulation(body.rig(), body.springs())
        .settle(pose.joints, {pose.playback.clip, {}, toFront * speed, airborne});
    return {body.skinning(pose), pose.playback};
}

} // namespace

SharedPoseKey sharedPoseKey(const std::optional<Act>& act, const Gaits& gaits, float speed,
                            float phase, const std::optional<Vec3>& seat) {
    SharedMotion motion;
    if (!act || !std::holds_alternative<Dance>(act->stock)) {
        const auto* nearest = std::ranges::min_element(
            sharedSpeeds, {}, [&](float pace) { return std::abs(pace - speed); });
        motion.speed = static_cast<std::uint8_t>(nearest - sharedSpeeds.begin());
    }
    if (seat) {
        motion.seat = {static_cast<int>(std::lround(seat->y / seatStep)),
                       static_cast<int>(std::lround(seat->z / seatStep))};
    }
    if (!act) {
        motion.gaits = seat ? Gaits() : gaits;
        const MotionDatabase* standing = motion.speed == 0 ? motion.gaits.forStanding() : nullptr;
        motion.idles = standing != nullptr;
        return keyAt(motion, motion.idles ? phase * standing->idle()->seconds : phase);
    }
    motion.act = act->stock;
    motion.mocap = act->mocap;
    return keyAt(motion, wrappedSeconds(*act));
}

SharedPoseKey sharedPoseKey(const ImportedBody& body, const OwnMotion& motion) {
    return keyAt({.ownUse = static_cast<std::uint8_t>(motion.use), .ownGesture = motion.gesture},
                 body.wrappedSeconds(motion));
}

std::vector<SharedPose> sharedPosesOf(const SharedMotion& motion, const Archetype* archetype,
                                      const ImportedBody* imported, bool airborne) {
    std::vector<SharedPose> poses;
    const auto timeOf = [&](std::size_t pose) {
        return motion.second + static_cast<double>(pose) / static_cast<double>(motion.poses());
    };
    if (motion.ownUse) {
        const auto use = static_cast<OwnMotion::Use>(*motion.ownUse);
        const auto gait =
            std::ranges::find(imported->gaits(), motion.ownGesture, &OwnGait::gesture);
        const float speed =
            use == OwnMotion::Use::Gait && gait != imported->gaits().end() ? gait->speed : 0;
        while (poses.size() < motion.poses()) {
            poses.push_back(sharedPoseOf(
                *imported,
                imported->poseOf(OwnMotion{use, motion.ownGesture, timeOf(poses.size())}), speed,
                airborne));
        }
        return poses;
    }
    Actor actor(*archetype, {}, archetype->size, {});
    AnimationInput animationInput{.velocity = {0, 0, sharedSpeeds.at(motion.speed)},
                                  .airborne = airborne,
                                  .gaits = motion.gaits};
    if (motion.seat) {
        animationInput.seat = Vec3(0, (*motion.seat)[0], (*motion.seat)[1]) * seatStep;
    }
    const float frequency =
        motion.isCycle() ? 1
        : motion.idles
            ? static_cast<float>(1 / motion.gaits.forStanding()->idle()->seconds)
            : cycleFrequency(*archetype, archetype->size, animationInput.velocity.z, airborne);
    while (poses.size() < motion.poses()) {
        const double time = timeOf(poses.size());
        if (motion.act) {
            animationInput.act = {*motion.act, motion.mocap, time};
        }
        actor.reset(animationInput, static_cast<float>(glm::fract(time * frequency)),
                    [](Vec2) { return 0.F; });
        const Pose& pose = actor.poser().pose();
        poses.push_back(imported != nullptr ? sharedPoseOf(*imported, imported->poseOf(pose),
                                                           animationInput.velocity.z, airborne)
                                            : SharedPose{actor.anatomy().skinning(pose)});
    }
    return poses;
}

} // namespace populace

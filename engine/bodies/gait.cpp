#include "bodies/gait.h"

#include "asset/asset.h"
#include "bodies/person.h"

namespace populace {
namespace {

constexpr float standingHips = 0.915F;
constexpr float ankleHeight = 0.08F;
constexpr float feetApart = 0.095F;

Quat turned(float angle, const Vec3& axis) {
    return glm::angleAxis(angle, axis);
}

void setTrunk(Stance& stance, const Quat& hips, const Quat& chest) {
    stance.rotations[Hips] = hips;
    stance.rotations[Spine] = glm::slerp(hips, chest, 0.5F);
    stance.rotations[Chest] = chest;
    stance.rotations[Neck] = glm::slerp(chest, stance.rotations[Head], 0.5F);
}

/// `swing` is forward from hanging down, `bend` is at the elbow, and `spread` is out to the side.
void hangArm(Stance& stance, const Limb& arm, float swing, float bend, float spread) {
    const Quat upper = stance.rotations[Chest] * turned(-swing, toLeft) *
                       turned(arm.along.x * (spread - pi / 2), toFront);
    stance.rotations.at(arm.upper) = upper;
    stance.rotations.at(arm.lower) = stance.rotations.at(arm.end) = upper * turned(bend, arm.hinge);
}

void placeHand(Stance& stance, const Limb& arm, const Vec3& target) {
    reach(stance, person().rig, arm, target, arm.along - 0.6F * toTop - 0.4F * toFront);
    stance.rotations.at(arm.end) = stance.rotations.at(arm.lower);
}

/// `tilt` lifts the heel.
void placeFoot(Stance& stance, const Limb& leg, const Vec3& offset, float tilt) {
    const float side = leg.upper == LeftUpperLeg ? 1 : -1;
    const float onToes = 0.14F * std::max(std::sin(tilt), 0.F);
    reach(stance, person().rig, leg, offset + Vec3(side * feetApart, ankleHeight + onToes, 0),
          toFront + side * 0.1F * toLeft);
    stance.rotations.at(leg.end) = turned(side * 0.1F, toTop) * turned(tilt, toLeft);
}

struct Stride {
    Vec3 sweep{0};  ///< How far a foot goes back while it is down.
    float down = 0; ///< The share of a stride for which it is.
    float lift = 0;
    float vigour = 0; ///< From 0, standing, to 1.
};

void step(Stance& stance, const Limb& leg, const Stride& stride, float phase) {
    phase = glm::fract(phase);
    const float roll = stride.vigour * std::clamp(stride.sweep.z * 1.5F, 0.F, 1.F);
    if (phase < stride.down) {
        const float through = phase / stride.down;
        const float tilt = 0.7F * glm::smoothstep(0.6F, 1.F, through) -
                           0.25F * (1 - glm::smoothstep(0.F, 0.2F, through));
        placeFoot(stance, leg, stride.sweep * (0.45F - through), tilt * roll);
    } else {
        const float through = (phase - stride.down) / (1 - stride.down);
        const float eased = glm::smoothstep(0.F, 1.F, through);
        placeFoot(stance, leg,
                  stride.sweep * (eased - 0.55F) + toTop * stride.lift * std::sin(pi * through),
                  glm::mix(0.7F, -0.25F, eased) * roll);
    }
}

} // namespace

float cadenceAt(float speed) {
    return 0.62F + 0.3F * std::min(speed, 2.5F) + 0.07F * std::max(speed - 2.5F, 0.F);
}

Stance gait(Vec2 velocity, float phase, float seconds) {
    const float speed = glm::length(velocity);
    const float running = glm::smoothstep(1.8F, 2.8F, speed);
    Stride stride{.vigour = glm::smoothstep(0.02F, 0.6F, speed)};
    stride.down =
        std::min(glm::mix(0.58F, 0.4F, running), 0.85F * cadenceAt(speed) / std::max(speed, tiny));
    stride.sweep = atHeight(velocity, 0) * (stride.down / cadenceAt(speed));
    stride.lift = glm::mix(0.05F, 0.22F, running) * glm::smoothstep(0.02F, 0.25F, speed);

    // Walking, it is highest over the planted foot. Running, it is lowest there.
    const float overFoot = std::cos(4 * pi * (phase - stride.down / 2));
    const float crouch = 0.075F * lengthSquared(stride.sweep);
    const float swing =
        std::cos(2 * pi * phase) * stride.vigour * std::clamp(velocity.y / 1.4F, -1.F, 1.F);
    const float breath = std::sin(1.7F * seconds);
    const float sway = glm::mix(0.012F * std::sin(0.6F * seconds),
                                0.018F * std::sin(2 * pi * phase), stride.vigour);

    Stance stance;
    stance.hips = {
        sway, standingHips - crouch * (1 - 0.6F * overFoot * (1 - 2 * running)) - 0.02F * running,
        0};
    setTrunk(stance, turned(-0.09F * swing, toTop),
             turned(0.035F * velocity.y + 0.012F * breath, toLeft) * turned(0.1F * swing, toTop));
    step(stance, leftLeg, stride, phase);
    step(stance, rightLeg, stride, phase + 0.5F);
    for (const Limb& arm : {leftArm, rightArm}) {
        const float forward = -arm.along.x * swing * glm::mix(0.42F, 0.75F, running);
        hangArm(stance, arm, forward - 0.05F - 0.15F * running,
                0.22F + 1.25F * running + 0.5F * std::max(forward, 0.F), 0.13F + 0.01F * breath);
    }
    return stance;
}

Stance stockDance(float seconds) {
    const float bar = 2 * pi * seconds / stockDanceSeconds; // Of eight beats.
    const float side = std::sin(4 * bar);
    const float bounce = std::cos(8 * bar);
    const float armsUp = glm::smoothstep(-0.4F, 0.4F, std::sin(bar));

    Stance stance;
    stance.hips = {0.1F * side, 0.86F + 0.03F * bounce, 0};
    stance.rotations[Head] = turned(-0.15F * side, toFront);
    setTrunk(stance, turned(0.16F * side, toFront) * turned(0.3F * std::sin(2 * bar), toTop),
             turned(-0.12F * side, toFront) * turned(-0.3F * std::sin(2 * bar), toTop));
    for (const auto& [arm, leg] : {std::pair(leftArm, leftLeg), std::pair(rightArm, rightLeg)}) {
        const float out = arm.along.x;
        const float lifted = square(std::max(-out * side, 0.F));
        placeFoot(stance, leg, {out * 0.08F, 0.1F * lifted, 0.06F * lifted}, 0.5F * lifted);
        placeHand(stance, arm,
                  glm::mix(Vec3(out * 0.3F, 1.12F + 0.16F * out * side, 0.3F),
                           Vec3(out * 0.3F + 0.22F * side, 1.74F, 0.08F), armsUp));
    }
    return stance;
}

Stance statuesque() {
    Stance stance;
    stance.hips = {-0.03F, 0.9F, 0};
    stance.rotations[Head] = turned(0.35F, toTop) * turned(-0.2F, toLeft);
    setTrunk(stance, turned(-0.07F, toFront), turned(0.05F, toFront));
    placeFoot(stance, leftLeg, {0.06F, 0, 0.14F}, 0);
    placeFoot(stance, rightLeg, {0, 0, -0.04F}, 0);
    placeHand(stance, leftArm, {0.45F, 1.66F, 0.25F});
    placeHand(stance, rightArm, {-0.26F, 1.02F, 0.04F});
    return stance;
}

void wave(Stance& stance, float seconds) {
    placeHand(stance, rightArm, {-0.4F + 0.1F * std::sin(12 * seconds), 1.62F, 0.14F});
}

void turnHead(Pose& pose, float angle) {
    for (const auto& [bone, share] :
         {std::pair(Chest, 0.15F), std::pair(Neck, 0.35F), std::pair(Head, 0.5F)}) {
        pose[bone].rotation = turned(angle * share, toTop) * pose[bone].rotation;
    }
}

} // namespace populace

#include "anim/detail_bones.h"
#include "bodies/motion/stock_animations.h"
#include "bodies/motion/upper_body.h"

namespace populace {
namespace {

/// Rises from 0 to 1 and falls again, over a gesture.
float gestureEnvelope(float seconds) {
    return glm::smoothstep(0.F, 0.35F, seconds / gestureSeconds) -
           glm::smoothstep(0.55F, 0.95F, seconds / gestureSeconds);
}

/// Curls each joint of a hand's fingers by an angle, from the thumb on.
void shapeHand(Poser& poser, const Limb& arm, const std::array<float, FingerCount>& curls) {
    const std::size_t side = arm.end == LeftHand ? 0 : 1;
    for (std::size_t finger = 0; finger < FingerCount; ++finger) {
        for (std::size_t phalanx = 0; phalanx < phalanges; ++phalanx) {
            if (const std::size_t bone = fingerBone(side, finger, phalanx);
                bone < humanBonesIn(poser.rig())) {
                poser.pose()[bone].rotation = fingerCurl(side, finger, curls.at(finger));
            }
        }
    }
}

void bow(Poser& poser, float depth) {
    poser.root().z -= 0.08F * depth;
    poser.turn(Spine, turned(0.55F * depth, toLeft));
    poser.turn(Chest, turned(0.3F * depth, toLeft));
    placeHand(poser, rightArm, {-0.3F, -0.5F, 0.38F});
    placeHand(poser, leftArm, {0.5F, -0.75F, -0.35F});
}

void clap(Poser& poser, float seconds) {
    const float inward =
        poser.rig()[LeftUpperArm].rest.translation.x / poser.limbLength(LeftUpperArm);
    const float apart = 0.09F + 0.22F * std::abs(std::sin(pi * clapsPerSecond * seconds));
    for (const Limb& arm : {leftArm, rightArm}) {
        shapeHand(poser, arm, {});
        placeHand(poser, arm, {apart - inward, -0.25F, 0.55F});
        poser.set(arm.end,
                  poser.at(Chest).rotation *
                      aimRotation(arm.along, toTop, {-0.15F * arm.along.x, 0.7F, 0.7F}, arm.along));
    }
}

/// The right leg draws back, swings through in the first third of a second, and comes down.
void kick(Poser& poser, float seconds) {
    const float back =
        glm::smoothstep(0.F, 0.18F, seconds) - glm::smoothstep(0.18F, 0.32F, seconds);
    const float through =
        glm::smoothstep(0.2F, 0.38F, seconds) - glm::smoothstep(0.45F, 0.9F, seconds);
    poser.turn(Spine, turned(-0.2F * through, toLeft));
    poser.turn(RightUpperLeg, turned(0.5F * back - 1.1F * through, toLeft));
    poser.turn(RightLowerLeg, turned(1.1F * back + 0.15F * through, toLeft));
}

void gestureAsPerson(Poser& poser, Gesture which, float seconds) {
    switch (which) {
    case Gesture::Wave:
        poser.turn(Chest, turned(-0.08F, toFront));
        placeHand(poser, rightArm, {0.55F + 0.2F * std::sin(12 * seconds), 0.58F, 0.25F});
        poser.pose()[RightHand].rotation = turned(-0.9F, toLeft);
        shapeHand(poser, rightArm, {});
        break;
    case Gesture::Bow:
        bow(poser, gestureEnvelope(seconds));
        break;
    case Gesture::Clap:
        clap(poser, seconds);
        break;
    case Gesture::Point:
        poser.turn(Chest, turned(0.2F, toTop));
        placeHand(poser, rightArm, {0.2F, 0.12F, 0.88F + 0.08F * gestureEnvelope(seconds)});
        shapeHand(poser, rightArm, {0.5F, 0, 1.35F, 1.35F, 1.35F});
        break;
    case Gesture::Speak:
        placeHand(
            poser, rightArm,
            {0.25F + 0.1F * std::sin(5 * seconds), -0.5F + 0.08F * std::sin(8 * seconds), 0.5F});
        break;
    case Gesture::Kick:
        kick(poser, seconds);
        break;
    case Gesture::Nod:
        break;
    }
}

} // namespace

void applyStockGesture(Poser& poser, const Archetype& archetype, Gesture which, float seconds) {
    if (archetype.form == Form::Humanoid) {
        gestureAsPerson(poser, which, seconds);
    } else if (which == Gesture::Bow || which == Gesture::Point) {
        poser.turn(0, turned(0.3F * gestureEnvelope(seconds), toLeft));
    } else if (which != Gesture::Speak) { // With no hands, it wriggles.
        poser.turn(0, turned(0.14F * std::sin(11 * seconds), toFront));
    }
    if (which == Gesture::Nod) {
        poser.turn(archetype.head,
                   turned(0.2F * gestureEnvelope(seconds) * (1 - std::cos(10 * seconds)), toLeft));
    }
}

} // namespace populace

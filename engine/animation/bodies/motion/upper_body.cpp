#include "bodies/motion/upper_body.h"

#include "anim/easing.h"

namespace populace {
namespace {

/// `swing` is forward from hanging down, `bend` is at the elbow, and `spread` is out to the side.
void hangArm(Poser& poser, const Limb& arm, float swing, float bend, float spread) {
    poser.pose()[arm.upper].rotation =
        turned(-swing, toLeft) * turned(arm.along.x * (spread - pi / 2), toFront);
    poser.pose()[arm.lower].rotation = turned(bend, arm.hinge);
}

} // namespace

void posePerson(Poser& poser, const MotionState& motion) {
    const float speed = glm::length(motion.velocity);
    const float vigour = glm::smoothstep(0.02F, 0.8F, speed);
    const float running = glm::smoothstep(1.8F, 2.8F, speed);
    const float beat = 2 * pi * motion.phase;
    const auto drift = [&](std::string_view part, double rate) {
        return smoothNoise(motion.random[part], rate * motion.seconds) * (1 - 0.7F * vigour);
    };
    const float weight = drift("weight", 0.3);
    const auto breath =
        static_cast<float>(std::sin(motion.random.between(1.4F, 2) * motion.seconds));
    const float swing = std::cos(beat) * vigour * std::clamp(motion.velocity.y / 1.4F, -1.F, 1.F);

    // The body is highest over the planted foot when walking, and lowest there when running.
    const float overFoot = std::cos(2 * beat - glm::mix(3.6F, 2.2F, running)) * (1 - 2 * running);
    const float crouch = 0.006F +
                         0.036F * glm::smoothstep(0.F, 1.6F, speed) * (1 - 0.85F * overFoot) +
                         0.02F * running;
    poser.root() +=
        poser.limbLength(LeftUpperLeg) *
        Vec3(0.035F * weight + 0.022F * vigour * (1 - running) * std::sin(beat), -crouch, 0);

    const float lead = std::clamp(0.08F * motion.turnRate, -0.3F, 0.3F);
    const float stoop = 0.035F * std::min(motion.velocity.y, 5.F) + 0.012F * breath +
                        0.03F * drift("stoop", 0.2) - 0.05F * motion.cheer;
    setTrunk(poser, turned(-0.1F * swing, toTop) * turned(0.05F * weight, toFront),
             turned(stoop, toLeft) *
                 turned(0.12F * swing + lead + 0.1F * drift("twist", 0.25), toTop) *
                 turned(-0.03F * weight, toFront),
             {1, 0, 0, 0});
    for (const Limb& arm : {leftArm, rightArm}) {
        const float fidget = drift(arm.along.x > 0 ? "left" : "right", 0.35);
        const float forward = -arm.along.x * swing * glm::mix(0.5F, 0.8F, running);
        hangArm(poser, arm, forward - 0.06F - 0.15F * running + 0.06F * fidget,
                0.28F + 0.14F * fidget + 1.2F * running + 0.5F * std::max(forward, 0.F),
                0.2F + 0.45F * std::max(motion.girth - 1, 0.F) + 0.012F * breath);
    }
}

void setTrunk(Poser& poser, const Quat& hips, const Quat& chest, const Quat& head) {
    poser.set(Hips, hips);
    poser.set(Spine, glm::slerp(hips, chest, 0.5F));
    poser.set(Chest, chest);
    poser.set(Neck, glm::slerp(chest, head, 0.5F));
    poser.set(Head, head);
}

void placeHand(Poser& poser, const Limb& arm, const Vec3& offset) {
    const Quat chest = poser.at(Chest).rotation;
    const Vec3 target = poser.at(arm.upper).translation +
                        chest * (offset * Vec3(arm.along.x, 1, 1)) * poser.limbLength(arm.upper);
    poser.solveTwoBoneIk(arm.upper, arm.hinge, target,
                         chest * (arm.along - 0.7F * toTop - 0.4F * toFront));
}

} // namespace populace

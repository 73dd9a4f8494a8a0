#include "bodies/motion/interaction_pose.h"

#include "anim/humanoid.h"

namespace populace {

void InteractionPose::FadingTarget::follow(const std::optional<Vec3>& wanted, float step) {
    point = wanted.value_or(point);
    weight = std::clamp(weight + (wanted ? step : -step), 0.F, 1.F);
}

void InteractionPose::advance(const std::optional<Vec3>& seat, const std::optional<Vec3>& hand,
                              float seconds) {
    seat_.follow(seat, seconds / 0.7F);
    hand_.follow(hand, seconds / 0.25F);
}

void InteractionPose::lowerBody(Poser& poser, const Archetype& archetype, float scale) const {
    if (archetype.form != Form::Humanoid) {
        if (hand_.weight > 0) { // It uses its mouth.
            const float above = poser.at(archetype.head).translation.y - hand_.point.y / scale;
            poser.turn(
                0, turned(std::clamp(above / archetype.size, 0.F, 0.4F) * hand_.eased(), toLeft));
        }
        return;
    }
    const float leg = poser.limbLength(LeftUpperLeg);
    if (const float seated = seat_.eased(); seated > 0) {
        poser.root() = glm::mix(poser.root(), seat_.point / scale + toTop * (0.13F * leg), seated);
        poser.turn(Spine, turned(2.4F * seated * (1 - seated), toLeft));
    }
    if (hand_.weight > 0) {
        const Vec3 offset = hand_.point / scale - poser.at(RightUpperArm).translation;
        const float arm = poser.limbLength(RightUpperArm);
        const float lacking = std::max(glm::length(offset) - 0.9F * arm, 0.F) * hand_.eased();
        poser.turn(Spine, turned(std::min(1.6F * lacking / arm, 1.1F), toLeft));
        const float above = poser.at(RightUpperArm).translation.y - hand_.point.y / scale;
        poser.root().y -= std::clamp(above - 0.85F * arm, 0.F, 0.6F * leg) * hand_.eased() *
                          std::min(4 * lacking / arm, 1.F);
    }
}

void InteractionPose::reachHand(Poser& poser, const Archetype& archetype, float scale) const {
    if (archetype.form == Form::Humanoid && hand_.weight > 0) {
        Poser reached = poser;
        reached.solveTwoBoneIk(rightArm.upper, rightArm.hinge, hand_.point / scale,
                               0.6F * rightArm.along - 0.5F * toTop - toFront);
        blend(poser.pose(), reached.pose(), hand_.eased());
    }
}

} // namespace populace

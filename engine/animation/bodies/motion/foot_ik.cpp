#include "bodies/motion/foot_ik.h"

#include "anim/detail_bones.h"
#include "anim/humanoid.h"

#include <utility>

namespace populace {
namespace {

/// The pitch that lays a foot along the ground. Across the edge of a stair it stays level.
float slopeUnder(const StepPlanner::Foot& foot, const GroundHeight& floor) {
    constexpr float reach = 0.05F;
    const Vec2 along = direction(foot.heading) * reach;
    const float slope =
        (floor(onGround(foot.place) - along) - floor(onGround(foot.place) + along)) / (2 * reach);
    return std::abs(slope) < 0.9F ? std::atan(slope) * foot.bearsWeight : 0;
}

/// The foot rolls on its heel or its toes, so that the part that touches the ground stays put.
Transform ankleTransform(const StepPlanner::Foot& foot, float ankleHeight, float footLength,
                         const RootTransform& rootTransform, const GroundHeight& floor) {
    const float roll = footLength > 0 ? foot.roll : 0;
    const Vec3 pivot = toFront * footLength * (roll > 0 ? 1 : -0.4F);
    const Transform sole{rootTransform.toBody(foot.place),
                         turned(foot.heading - rootTransform.heading, toTop) *
                             turned(slopeUnder(foot, floor), toLeft)};
    return sole * Transform{pivot, turned(roll, toLeft)} * Transform{toTop * ankleHeight - pivot};
}

StepPlanner makeStepPlanner(const Anatomy& anatomy, float scale) {
    std::vector<StepPlanner::Foot> feet;
    float length = 1;
    for (const Leg& leg : anatomy.archetype->legs) {
        feet.push_back(
            {onGround(restPosition(anatomy.rig, leg.upper + 2U)) * scale, leg.phaseOffset});
        length = Poser(anatomy.rig).limbLength(leg.upper);
    }
    return {feet, std::max(length * scale, 0.01F)};
}

} // namespace

FootIk::FootIk(const Anatomy& anatomy, float scale)
    : anatomy_(anatomy), planner_(makeStepPlanner(anatomy, scale)) {
    if (anatomy.archetype->form == Form::Humanoid) {
        locks_.assign(2, {Sole(anatomy.rig).scaled(scale), legLengthOf(anatomy.rig) * scale});
    }
}

void FootIk::reset(const GroundMotion& body, float phase, const GroundHeight& floor) {
    planner_.start(body, phase, floor);
    std::ranges::for_each(locks_, &FootLock::reset);
    locking_ = false;
    sinking_ = 0;
}

void FootIk::plan(const GroundMotion& body, float seconds, const GroundHeight& floor) {
    if (!locking_) {
        planner_.advance(body, seconds, floor);
    }
}

void FootIk::handOverToPlanner(const Input& input) {
    std::array<StepPlanner::Foot, 2> feet;
    for (std::size_t side = 0; side < feet.size(); ++side) {
        const FootLock& lock = locks_[side];
        const Vec2 facing = rightOf(onGround(lock.ankle().rotation * toLeft));
        // Laid flat, with what it stands on staying where it is.
        const Vec3 pivot = lock.sole().pivot(lock.ankle().rotation).first;
        const Vec2 place = onGround(lock.ankle() * pivot) - unitOr(facing, Vec2(0)) * pivot.z;
        feet.at(side) = {.place = atHeight(place, input.floor(place)),
                         .heading = headingOf(facing),
                         .down = lock.isLocked()};
    }
    planner_.takeOver(input.body, feet, input.phase);
}

FootIk::LegGoal FootIk::plannedGoal(Poser& poser, std::size_t leg, const Input& input,
                                    float seconds) {
    const RootTransform& root = input.root;
    const std::size_t joint = anatomy_.archetype->legs[leg].upper + 2U;
    const StepPlanner::Foot& foot = planner_.feet()[leg];
    Transform ankle = ankleTransform(foot, restPosition(anatomy_.rig, joint).y,
                                     anatomy_.archetype->footLength, root, input.floor);
    if (input.keepsPose > 0) {
        Transform posed = poser.at(joint);
        posed.translation.y +=
            (input.floor(onGround(root.toWorld(posed.translation))) - root.position.y) / root.scale;
        ankle = {glm::mix(ankle.translation, posed.translation, input.keepsPose),
                 glm::slerp(ankle.rotation, posed.rotation, input.keepsPose)};
    }
    if (!locks_.empty()) {
        ankle = root.toBody(locks_[leg].follow(root.toWorld(ankle), seconds));
        // The toes stay nearly flat while the foot rolls on them.
        Quat& toes = poser.pose()[toesBone(leg)].rotation;
        toes = glm::slerp(turned(-0.8F * std::max(foot.roll, 0.F), toLeft), toes, input.keepsPose);
    }
    return {ankle, glm::mix(foot.bearsWeight, 1.F, input.keepsPose), 0.6F * (1 - input.keepsPose)};
}

FootIk::LegGoal FootIk::lockedGoal(Poser& poser, std::size_t leg, const Input& input,
                                   float seconds) {
    const std::size_t upper = anatomy_.archetype->legs[leg].upper;
    const Transform hip = poser.at(upper);
    const Transform posed = hip * poser.pose()[upper + 1] * poser.pose()[upper + 2];
    FootLock& lock = locks_[leg];
    const Transform& ankle =
        lock.lock({input.root.toWorld(posed), input.root.toWorld(hip.translation),
                   input.root.position.y, input.footing->at(leg), locks_[1 - leg].isLocked()},
                  seconds, input.floor);
    Quat& toes = poser.pose()[toesBone(leg)].rotation;
    if (const Quat bent = turned(-lock.toeBend(), toLeft); lock.toeBend() > 0 && bent.x < toes.x) {
        toes = bent;
    }
    // The body comes down for a foot that reaches ahead, and not for one that is lifting behind it.
    const float ahead = glm::dot(onGround(ankle.translation) - input.body.position,
                                 unitOr(input.body.velocity, Vec2(0)));
    return {input.root.toBody(ankle), lock.isLocked() ? 1 : glm::smoothstep(-0.15F, 0.F, ahead)};
}

void FootIk::apply(Poser& poser, const Input& input, float seconds) {
    if (std::exchange(locking_, input.footing.has_value()) && !locking_) {
        handOverToPlanner(input);
    }
    const std::vector<Leg>& legs = anatomy_.archetype->legs;
    goals_.clear();
    float sinking = 0;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const LegGoal& goal = goals_.emplace_back(locking_ ? lockedGoal(poser, i, input, seconds)
                                                           : plannedGoal(poser, i, input, seconds));
        const float length = poser.limbLength(legs[i].upper);
        const Vec3 offset = poser.at(legs[i].upper).translation - goal.ankle.translation;
        const float highest = std::sqrt(std::max(
            square(0.998F * length) - lengthSquared(onGround(offset)), square(0.5F * length)));
        sinking = std::max(sinking, std::min(offset.y - highest, 0.6F * length) * goal.bearsWeight);
    }
    // A locked foot lets go at once, and the body must not spring up.
    sinking_ = std::max(sinking, locking_ ? sinking_ * (1 - smoothingFactor(9, seconds)) : 0);
    poser.root().y -= sinking_;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Transform& ankle = goals_[i].ankle;
        const Vec3 hinge = toLeft * legs[i].knee;
        const Transform hip = poser.at(legs[i].upper);
        const Vec3 axis =
            glm::mix(hip.rotation * hinge, ankle.rotation * hinge, goals_[i].kneeFollowsFoot);
        poser.solveTwoBoneIk(legs[i].upper, hinge, ankle.translation,
                             glm::cross(ankle.translation - hip.translation, axis));
        poser.set(legs[i].upper + 2U, ankle.rotation);
    }
}

} // namespace populace

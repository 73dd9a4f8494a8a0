#include "bodies/motion/foot_ik.h"

#include "anim/detail_bones.h"
#include "anim/humanoid.h"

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

/// The toes stay nearly flat while the foot rolls on them.
void bendToes(Quat& toes, const StepPlanner::Foot& foot, float footIkOverride) {
    toes = glm::slerp(turned(-0.8F * std::max(foot.roll, 0.F), toLeft), toes, footIkOverride);
}

} // namespace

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

void plantFeet(Poser& poser, const Anatomy& anatomy, const RootTransform& rootTransform,
               const StepPlanner& stride, float footIkOverride, const GroundHeight& floor) {
    const std::vector<Leg>& legs = anatomy.archetype->legs;
    std::vector<Transform> ankles;
    float sinking = 0;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const std::size_t ankle = legs[i].upper + 2U;
        const StepPlanner::Foot& foot = stride.feet()[i];
        Transform posed = poser.at(ankle);
        posed.translation.y +=
            (floor(onGround(rootTransform.toWorld(posed.translation))) - rootTransform.position.y) /
            rootTransform.scale;
        const Transform planted =
            ankleTransform(foot, restPosition(anatomy.rig, ankle).y, anatomy.archetype->footLength,
                           rootTransform, floor);
        ankles.push_back({glm::mix(planted.translation, posed.translation, footIkOverride),
                          glm::slerp(planted.rotation, posed.rotation, footIkOverride)});

        const float length = poser.limbLength(legs[i].upper);
        const Vec3 offset = poser.at(legs[i].upper).translation - ankles.back().translation;
        const float highest = std::sqrt(std::max(
            square(0.998F * length) - lengthSquared(onGround(offset)), square(0.5F * length)));
        sinking = std::max(sinking, std::min(offset.y - highest, 0.6F * length) *
                                        glm::mix(foot.bearsWeight, 1.F, footIkOverride));
    }
    poser.root().y -= sinking;
    for (std::size_t i = 0; i < legs.size(); ++i) {
        const Vec3 hinge = toLeft * legs[i].knee;
        const Vec3 posedHinge = poser.at(legs[i].upper).rotation * hinge;
        const Vec3 axis =
            glm::mix(posedHinge, ankles[i].rotation * hinge, 0.6F * (1 - footIkOverride));
        const Vec3 toward = ankles[i].translation - poser.at(legs[i].upper).translation;
        poser.solveTwoBoneIk(legs[i].upper, hinge, ankles[i].translation, glm::cross(toward, axis));
        poser.set(legs[i].upper + 2U, ankles[i].rotation);
        if (humanBonesIn(poser.rig()) > BoneCount) {
            bendToes(poser.pose()[toesBone(i)].rotation, stride.feet()[i], footIkOverride);
        }
    }
}

} // namespace populace

#include "bodies/stock/person.h"

namespace populace::person {
namespace {

// How far a thigh swings, ahead or back and to the side, before it meets the skirt.
constexpr float pitchSlack = radians(11);
constexpr float rollSlack = radians(3);

/// How far a direction is from straight down: ahead, and to the left.
Vec2 swingOf(const Vec3& direction) {
    return {headingOf({direction.z, -direction.y}),
            headingOf({direction.x, glm::length(Vec2(direction.y, direction.z))})};
}

/// The least and the most swing of a leg, wherever it is within reach of a hem.
std::pair<Vec2, Vec2> swingRangeOf(const Pose& pose, const Limb& leg) {
    const Vec3 knee = pose[leg.upper].rotation * pose[leg.lower].translation;
    const Vec3 shin =
        pose[leg.upper].rotation * pose[leg.lower].rotation * pose[leg.end].translation;
    const Vec2 thigh = swingOf(knee);
    const Vec3 calf = knee + 0.6F * shin;
    const float near = 1 - glm::smoothstep(1.15F, 1.45F, glm::length(calf) / glm::length(knee));
    const Vec2 lower = glm::mix(thigh, swingOf(calf), near);
    return {glm::min(thigh, lower), glm::max(thigh, lower)};
}

} // namespace

void drapeSkirt(Poser& poser) {
    Pose& pose = poser.pose();
    const auto [leftLeast, leftMost] = swingRangeOf(pose, leftLeg);
    const auto [rightLeast, rightMost] = swingRangeOf(pose, rightLeg);
    const Vec2 least = glm::min(leftLeast, rightLeast);
    const Vec2 most = glm::max(leftMost, rightMost);
    for (const ExtraJoint quarter :
         {LeftFrontSkirt, LeftBackSkirt, RightFrontSkirt, RightBackSkirt}) {
        Vec2 swing = swingOf(pose[quarter].rotation * -toTop);
        if (quarter == LeftFrontSkirt || quarter == RightFrontSkirt) {
            swing.x = std::max(swing.x, most.x - pitchSlack);
        } else { // One who sits takes the back of the skirt along.
            swing.x = std::clamp(swing.x, least.x - radians(40), least.x + pitchSlack);
        }
        swing.y = quarter < RightFrontSkirt ? std::max(swing.y, most.y - rollSlack)
                                            : std::min(swing.y, least.y + rollSlack);
        pose[quarter].rotation = turned(-swing.x, toLeft) * turned(swing.y, toFront);
    }
}

} // namespace populace::person

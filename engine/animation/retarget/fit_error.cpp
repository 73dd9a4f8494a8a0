#include "retarget/fit_error.h"

#include "retarget/footing.h"

namespace populace {
namespace {

float angleBetween(const Vec3& a, const Vec3& b) {
    return headingOf({glm::length(glm::cross(a, b)), glm::dot(a, b)});
}

float limbAngleError(const Pose& ours, const Limb& limb, const Pose& theirs,
                     const LimbJoints& joints) {
    return angleBetween(between(ours, limb.upper, limb.lower),
                        between(theirs, joints.upper, joints.lower)) +
           angleBetween(between(ours, limb.lower, limb.end),
                        between(theirs, joints.lower, joints.end));
}

} // namespace

FitError measureFitError(const Rig& rig, const Clip& fitted, std::span<const Pose> source,
                         const BoneMap& map, const SourceFootMotion& footwork) {
    const Sole sole(rig);
    FootTracks feet;
    FootTracks sourceFeet;
    double angles = 0;
    float deepest = 0;
    for (std::size_t frame = 0; frame < source.size(); ++frame) {
        const Pose pose = toModelSpace(rig, fitted.pose(frame));
        for (std::size_t side = 0; side < 2; ++side) {
            const Limb& leg = side == 0 ? leftLeg : rightLeg;
            angles += limbAngleError(pose, side == 0 ? leftArm : rightArm, source[frame],
                                     map.arms.at(side)) +
                      limbAngleError(pose, leg, source[frame], map.legs.at(side));
            feet.at(side).push_back(pose[leg.end]);
            sourceFeet.at(side).push_back(
                {footwork.ankles.at(side)[frame], pose[leg.end].rotation});
            deepest = std::max(deepest, -sole.height(pose[leg.end]));
        }
    }
    const float leg = legLengthOf(rig);
    return {static_cast<float>(angles / static_cast<double>(8 * source.size())),
            footSlideOf(feet, sole, leg, fitted.frameTime), deepest,
            footSlideOf(sourceFeet, sole, leg, fitted.frameTime)};
}

} // namespace populace

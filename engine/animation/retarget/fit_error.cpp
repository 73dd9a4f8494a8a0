#include "retarget/fit_error.h"

#include "retarget/sole.h"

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

float footSlideOf(const std::array<AnklePath, 2>& ankles, const SourceFootMotion& footwork) {
    double added = 0;
    double seconds = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        const AnklePath& ours = ankles.at(side);
        const AnklePath& theirs = footwork.ankles.at(side);
        for (const auto& [first, end] :
             framesOf(footwork.contacts.at(side), footwork.frameTime, ours.size())) {
            for (std::size_t i = first + 1; i < end; ++i) {
                added +=
                    glm::distance(ours[i - 1], ours[i]) - glm::distance(theirs[i - 1], theirs[i]);
                seconds += footwork.frameTime;
            }
        }
    }
    return seconds > 0 ? static_cast<float>(added / seconds) : 0;
}

} // namespace

FitError measureFitError(const Rig& rig, const Clip& fitted, std::span<const Pose> source,
                         const BoneMap& map, const SourceFootMotion& footwork) {
    const Sole sole(rig);
    std::array<AnklePath, 2> ankles;
    double angles = 0;
    float deepest = 0;
    for (std::size_t frame = 0; frame < source.size(); ++frame) {
        const Pose pose = toModelSpace(rig, fitted.pose(frame));
        for (std::size_t side = 0; side < 2; ++side) {
            const Limb& leg = side == 0 ? leftLeg : rightLeg;
            angles += limbAngleError(pose, side == 0 ? leftArm : rightArm, source[frame],
                                     map.arms.at(side)) +
                      limbAngleError(pose, leg, source[frame], map.legs.at(side));
            ankles.at(side).push_back(pose[leg.end].translation);
            deepest = std::max(deepest, -sole.height(pose[leg.end]));
        }
    }
    return {static_cast<float>(angles / static_cast<double>(8 * source.size())),
            footSlideOf(ankles, footwork), deepest};
}

} // namespace populace

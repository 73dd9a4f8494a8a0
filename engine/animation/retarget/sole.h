#pragma once

#include "anim/humanoid.h"

namespace populace {

/// The underside of a humanoid's foot, as a heel and a ball in proportion to its ankle's height.
struct Sole {
    explicit Sole(const Rig& rig)
        : ankleHeight(toModelSpace(rig, restPose(rig))[LeftFoot].translation.y) {}

    /// How far below the ankle it reaches.
    float depth(const Quat& foot) const {
        const float up = (foot * toTop).y;
        const float ahead = (foot * toFront).y;
        // As a foot is pointed its toes take over from its ball, so the depth grows all the way.
        return ankleHeight * std::max(up + 0.7F * ahead, std::max(up, -ahead / 2) - 2 * ahead);
    }
    /// The height of its lowest point.
    float height(const Transform& foot) const { return foot.translation.y - depth(foot.rotation); }

    float ankleHeight;
};

} // namespace populace

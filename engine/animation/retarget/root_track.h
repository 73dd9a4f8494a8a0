#pragma once

#include "anim/humanoid.h"

// Root motion extraction, for clips on the stock bones.

namespace populace {

/// Where a body is on the ground and which way it faces, without the sway of its steps.
struct RootPose {
    Vec2 position{0};
    float heading = 0; ///< It does not wrap round from one frame to the next.

    Transform transform() const { return {atHeight(position, 0), turned(heading, toTop)}; }
};

/// One for each frame.
std::vector<RootPose> rootTrackOf(const Clip& clip);

/// The root's velocity in a frame, in its own axes: X to its left, and Y ahead.
Vec2 rootVelocityAt(std::span<const RootPose> track, std::size_t frame, double frameTime);
/// In radians a second, to the left.
float rootTurnRateAt(std::span<const RootPose> track, std::size_t frame, double frameTime);

/// A gait that was made to play in place gets the root motion at which its feet do not slide. Any
/// other clip is unchanged.
Clip withTravelRestored(Clip clip);

} // namespace populace

#pragma once

#include "anim/pose.h"
#include "vocabulary/spine.h"

namespace populace {

/// Where a fish lies in its rest pose, facing +Z.
struct SpineExtent {
    float nose = 0; ///< Along Z, as is `tail`.
    float tail = 0;
    Vec2 axis{0}; ///< The X and the Y of the line between them.

    /// From 0 at the nose to 1 at the tail.
    float stationAt(float z) const { return (nose - z) / std::max(nose - tail, tiny); }
};

/// Bends a rest pose along a simulated spine, and pitches it. Each joint keeps its place on the
/// body, and turns with the segment that its bone lies along.
void bendAlongSpine(const Rig& rig, Pose& pose, const SpineExtent& extent, const SpinePose& spine,
                    float pitch);

} // namespace populace

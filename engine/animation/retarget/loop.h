#pragma once

#include "anim/pose.h"

// Makes a clip loop seamlessly. Its first joint is its root.
namespace populace {

/// Removes the root motion, so that the clip plays in place. The root keeps its sway.
Clip withoutRootMotion(Clip clip);

/// How many of a clip's last frames blend into its first: `seconds`, or at most a third of it.
std::size_t loopBlendFrames(const Clip& clip, double seconds);

/// Blends the end into the first frame, turned about the vertical by `turn`.
Clip withLoopBlend(Clip clip, double seconds, float turn = 0);

/// The mean angle between the joints of its last frame and its first.
float seamErrorOf(const Clip& clip);

struct LoopPoints {
    double from = 0;
    double to = 0;
    float seamError = 0;
};

/// Up to three ranges whose ends match in pose and direction of movement, the best first.
std::vector<LoopPoints> findLoopPoints(const Clip& clip);

} // namespace populace

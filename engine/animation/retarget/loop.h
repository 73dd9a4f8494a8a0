#pragma once

#include "anim/pose.h"

// Makes a clip loop seamlessly. Its first joint is its root.
namespace populace {

/// Removes the root motion, so that the clip plays in place. The root keeps its sway.
Clip withoutRootMotion(Clip clip);

/// Blends the end into the first frame, over `seconds` or at most a third of the clip.
Clip withLoopBlend(Clip clip, double seconds);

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

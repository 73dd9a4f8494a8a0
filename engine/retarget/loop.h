#pragma once

#include "anim/pose.h"

// Making a clip fit to be repeated. Its first joint is its root.
namespace populace {

/// The root keeps its sway, and loses its travel.
Clip withoutRootMotion(Clip clip);

/// The end eases into the beginning, over this long or a third of the clip.
Clip withLoopBlend(Clip clip, double seconds);

/// The mean angle between the joints of its last frame and its first.
float seamErrorOf(const Clip& clip);

struct LoopPoints {
    double from = 0;
    double to = 0;
    float seamError = 0;
};

/// Up to three stretches that end as they begin and move the same way there, the best first.
std::vector<LoopPoints> findLoopPoints(const Clip& clip);

} // namespace populace

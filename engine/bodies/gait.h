#pragma once

#include "anim/humanoid.h"

// The stock humanoid's own motions, all synthesised. Lengths are at its modelled size.

namespace populace {

/// How many strides, of two steps each, it takes in a second at this speed.
float cadenceAt(float speed);

/// Standing, walking or running at a velocity in its own axes. `phase` counts strides, and while
/// it grows at the cadence, a foot on the ground does not slide. `seconds` drives its breathing.
Stance gait(Vec2 velocity, float phase, float seconds);

/// The dance for those with no clip. It repeats after `stockDanceSeconds`.
Stance stockDance(float seconds);

/// A living statue's pose.
Stance statuesque();

void wave(Stance& stance, float seconds);

/// Turns the head to the left, and the neck and chest a little with it.
void turnHead(Pose& pose, float angle);

} // namespace populace

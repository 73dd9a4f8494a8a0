#pragma once

#include "bodies/model.h"

// The stock flier and swimmer. Each is modelled to fit a ball one metre across.

namespace populace {

const Model& bird();
const Model& fish();

/// `phase` counts wing beats, and `pitch` is upward.
Pose flying(float phase, float pitch);
/// `phase` counts strokes of the tail.
Pose swimming(float phase, float pitch);

} // namespace populace

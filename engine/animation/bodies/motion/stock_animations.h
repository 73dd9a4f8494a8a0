#pragma once

#include "bodies/archetype.h"

// The stock gestures and dances. All are synthesised, and fit any body's proportions.

namespace populace {

/// Applies a gesture, this many seconds in, on top of an existing pose. Only a kick moves the legs.
void applyStockGesture(Poser& poser, const Archetype& archetype, Gesture which, float seconds);

/// A whole pose, from the rest pose. A dance repeats after `stockDanceSeconds`.
void applyStockDance(Poser& poser, const Archetype& archetype, Dance which, float seconds);

} // namespace populace

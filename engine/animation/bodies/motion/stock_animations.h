#pragma once

#include "bodies/archetype.h"
#include "world/feeling_band.h"

// The stock gestures and dances. All are synthesised, and fit any body's proportions.

namespace populace {

/// Applies a gesture, this many seconds in, on top of an existing pose. Only a kick moves the legs.
void applyStockGesture(Poser& poser, const Archetype& archetype, Gesture which, float seconds);

/// The trunk and arms of a humanoid who comes to someone or leaves them, on top of an existing
/// pose. `standing` is from 0 on the move to 1 at rest.
void applyFeelingPosture(Poser& poser, FeelingBand feeling, float standing, float seconds);

/// A whole pose, from the rest pose. A dance repeats after `stockDanceSeconds`.
void applyStockDance(Poser& poser, const Archetype& archetype, Dance which, float seconds);

} // namespace populace

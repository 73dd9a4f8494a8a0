#pragma once

#include "sim/phases/intent.h"

// Fliers that come down to peck about, and are put up by a feeling.

namespace populace {

/// Puts each resident flier that lands on the ground below it, if there is room.
void startLanded(State& state);

/// Moves a flier on through its round. Returns whether it is coming down, or is on the ground.
bool updateLanding(State& state, Inhabitant agent);

/// It replaces wandering while `updateLanding` returns true.
Intent landingIntent(State& state, Inhabitant agent);

} // namespace populace

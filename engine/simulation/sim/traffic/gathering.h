#pragma once

#include "sim/crowd.h"

namespace populace {

/// Brings to rest those who cannot get nearer to their goal for others who rest there, and marks
/// those who stand in a dense knot.
void gatherAtGoals(State& state, const Crowd& crowd, const Intents& intents);

} // namespace populace

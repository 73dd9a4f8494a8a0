#pragma once

#include "sim/crowd.h"

namespace populace {

/// Lets each mind replace the intent of its agent's routine, and then changes the things that they
/// reached for. For a possessed agent it records examples instead.
void runMinds(State& state, const Crowd& crowd, Intents& intents);

} // namespace populace

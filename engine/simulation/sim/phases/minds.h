#pragma once

#include "sim/crowd.h"

namespace populace {

/// Lets each mind replace the intent of its agent's routine, and then grants their requests on
/// props. For a possessed agent it records examples instead.
void runMinds(State& state, const Crowd& crowd, Intents& intents);

} // namespace populace

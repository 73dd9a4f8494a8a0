#pragma once

#include "sim/phases/intent.h"

namespace populace {

/// Starts each inhabitant's intent as what it would do alone.
void followRoutines(State& state, Intents& intents);

} // namespace populace

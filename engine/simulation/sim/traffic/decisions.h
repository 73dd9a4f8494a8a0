#pragma once

#include "sim/traffic/claims.h"

namespace populace {

/// Writes what a round decided for someone into the state, where it holds until the next.
void recordDecision(State& state, const Parties& parties, Inhabitant one);

} // namespace populace

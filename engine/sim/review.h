#pragma once

#include "sim/state.h"

namespace populace {

/// Warns of each route that leads somewhere its agent cannot get to.
Diagnostics unreachableGoals(const State& state);

} // namespace populace

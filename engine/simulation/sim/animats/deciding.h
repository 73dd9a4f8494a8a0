#pragma once

#include "sim/crowd.h"

namespace populace {

/// Each animat looks, and its drives decide. This comes before feelings, which start from what its
/// eyes have noticed.
void senseAndDecide(State& state, const Crowd& crowd);

/// Replaces the routine's intent of each animat that its drives or its eyes steer.
void followDrives(const State& state, Intents& intents);

} // namespace populace

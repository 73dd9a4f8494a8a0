#pragma once

#include "navigation/navigation.h"
#include "sim/state.h"

namespace populace {

/// The design faults of street life, such as a sink with no way to it or a queue that blocks a
/// door.
Diagnostics checkStreet(const State& state, Navigation& navigation);

} // namespace populace

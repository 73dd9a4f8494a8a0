#pragma once

#include "navigation/navigation.h"
#include "sim/phases/intent.h"

namespace populace {

/// Path following. Turns each intent that seeks a goal toward the next corner of its path, and
/// plans a path where the straight line is blocked.
void followPaths(State& state, Navigation& navigation, Intents& intents,
                 std::vector<Event>& events);

} // namespace populace

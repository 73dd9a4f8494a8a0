#pragma once

#include "core/result.h"
#include "sim/state.h"

// What visitors do with their hands.

namespace populace {

Result<Inhabitant> carry(State& state, const Carry& command);

/// Returns whether it held anything.
bool putDown(State& state, Inhabitant visitor);

/// What they say and hold. The conducts stay in order.
void addVisitorActivities(std::vector<AgentActivity>& activities, const State& state);

} // namespace populace

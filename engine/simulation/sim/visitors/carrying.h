#pragma once

#include "core/result.h"
#include "sim/state.h"

// Visitors picking up and putting down items.

namespace populace {

Result<Inhabitant> carry(State& state, const Carry& command);

/// Returns whether it held anything.
bool putDown(State& state, Inhabitant visitor);

/// Adds what visitors say and hold. The activities stay sorted.
void addVisitorActivities(std::vector<AgentActivity>& activities, const State& state);

} // namespace populace

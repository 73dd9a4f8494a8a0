#pragma once

#include "sim/state.h"
#include "tick/inspection.h"

// What force fields add to frames, inspections and diagnostics.

namespace populace {

Dynamics dynamicsOf(const State& state);

/// Adds who leans, and who has yet to get up.
void addLeanAndPosture(std::vector<AgentActivity>& activities, const State& state);

/// The force arrows of the agents nearest to the query's position.
std::vector<ForceArrow> arrowsOf(const State& state, const InspectionQuery& query);

/// A warning for each field that a tick has had to clamp.
Diagnostics clampWarningsOf(const State& state);

/// The diagnostics of the forces texts, and the clamps so far and in the next tick.
Diagnostics checkForces(const State& state);

} // namespace populace

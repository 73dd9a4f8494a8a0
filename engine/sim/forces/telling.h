#pragma once

#include "sim/state.h"
#include "tick/survey.h"

// What the fields have to show and to report.

namespace populace {

Dynamics dynamicsOf(const State& state);

/// Adds who leans, and who has yet to get up.
void addLeanAndPosture(std::vector<AgentActivity>& activities, const State& state);

/// Of the agents nearest to the sample's place.
std::vector<ForceArrow> arrowsOf(const State& state, const InspectionQuery& query);

/// A warning for each field that a tick has had to clamp.
Diagnostics clampWarningsOf(const State& state);

/// The faults of the texts, and the clampings so far and in the next tick.
Diagnostics checkForces(const State& state);

} // namespace populace

#pragma once

#include "sim/state.h"
#include "tick/inspection.h"

// Debug reports of minds. They are computed on request, on a copy of the agent's memory.

namespace populace {

/// The state of each running mind, the outermost first. Empty for an agent without a mind.
std::vector<Thought> thoughtsOf(const State& state, Inhabitant agent);

/// The mind's sentences for Why.
std::string explainMind(const State& state, Inhabitant agent);

void addThoughts(Inspection& inspection, const State& state, const InspectionQuery& query);

} // namespace populace

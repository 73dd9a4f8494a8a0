#pragma once

#include "sim/state.h"
#include "tick/survey.h"

// What a mind has to say for itself. It is worked out on request, on a copy of its memory.

namespace populace {

/// The outermost mind first. There are none for an agent without one.
std::vector<Thought> thoughtsOf(const State& state, Inhabitant agent);

/// Its sentences for Why.
std::string explainMind(const State& state, Inhabitant agent);

void addThoughts(Inspection& inspection, const State& state, const InspectionQuery& query);

/// An agent's own value of a variable, if it has a mind and some mind declares that.
std::optional<float> variableOf(const State& state, Inhabitant agent, const std::string& name);

} // namespace populace

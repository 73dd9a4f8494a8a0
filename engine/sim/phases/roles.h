#pragma once

#include "sim/crowd.h"

namespace populace {

/// Lets each role replace the intents of the agents that have it.
void playRoles(State& state, const Crowd& crowd, Intents& intents);

/// What the agent's role has to say for itself; empty if it has none.
std::string explainRole(const State& state, Inhabitant agent);

} // namespace populace

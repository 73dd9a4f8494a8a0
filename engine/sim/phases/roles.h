#pragma once

#include "sim/crowd.h"

namespace populace {

/// Lets each role replace the intents of the agents that have it.
void runRoles(State& state, const Crowd& crowd, Intents& intents);

/// Each agent whose role cannot work where it is, up to `most`, with the role's words for why.
std::vector<std::pair<Inhabitant, std::string>> checkRoles(const State& state, std::size_t most);

/// What the agent's role has to say for itself; empty if it has none.
std::string explainRole(const State& state, Inhabitant agent);

} // namespace populace

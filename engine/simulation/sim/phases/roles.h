#pragma once

#include "sim/crowd.h"

namespace populace {

/// Lets each role replace the intents of the agents that have it.
void runRoles(State& state, const Crowd& crowd, Intents& intents);

/// Lists up to `most` agents whose role cannot work where they are, each with the role's reason.
std::vector<std::pair<Inhabitant, std::string>> checkRoles(const State& state, std::size_t most);

/// The role's sentences for Why, or empty if the agent has no role.
std::string explainRole(const State& state, Inhabitant agent);

} // namespace populace

#pragma once

#include "sim/setup/spawn.h"
#include "sim/state.h"

namespace populace {

/// An agent that names another as its companion.
using NamedCompanions = std::vector<std::pair<Inhabitant, std::string>>;

/// Once all the agents are there: sizes the arrays of street life, links the residents' groups, and
/// seats those whose population sits. `residents` is their spawn list.
void startStreetLife(State& state, std::span<const AgentSpawn> residents,
                     const NamedCompanions& named);

} // namespace populace

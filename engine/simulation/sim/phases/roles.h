#pragma once

#include "sim/crowd.h"

namespace populace {

/// Lets each role replace the intents of the agents that have it.
void runRoles(State& state, const Crowd& crowd, Intents& intents);

/// Clears the memory of its role, if it has one.
void restartRole(State& state, Inhabitant agent);

/// What plugins may ask about the world. It refers to both arguments.
std::unique_ptr<const Stage> stageOf(const State& state, const Crowd& crowd);

void applyCue(const Cue& cue, const State& state, Inhabitant agent, Intent& intent);

/// Lists up to `most` agents whose role cannot work where they are, each with the role's reason.
std::vector<std::pair<Inhabitant, std::string>> checkRoles(const State& state, std::size_t most);

/// The role's sentences for Why, or empty if the agent has no role.
std::string explainRole(const State& state, Inhabitant agent);

} // namespace populace

#pragma once

#include "sim/crowd.h"

namespace populace {

/// Finds the loudest sound for each agent that listens, and has calm ones heed a loud one.
void hearSounds(State& state, Crowd& crowd);

/// The way to a loud sound that this agent heard in this tick, if it did.
std::optional<Vec2> loudSound(const State& state, const Crowd& crowd, Inhabitant agent);

} // namespace populace

#pragma once

#include "sim/crowd.h"

namespace populace {

/// Finds the loudest sound for each agent that listens. Calm agents attend to a loud one.
void hearSounds(State& state, Crowd& crowd);

/// The direction of a loud sound that this agent heard in this tick, if any.
std::optional<Vec2> loudSound(const State& state, const Crowd& crowd, Inhabitant agent);

} // namespace populace

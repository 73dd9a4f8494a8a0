#pragma once

#include "sim/crowd.h"

namespace populace {

/// Turns and moves everyone in a strip toward their safe velocity, as far as their bodies allow,
/// and turns their heads. Bodies may overlap afterwards, but none is in a barrier.
void moveBodies(State& state, Crowd& crowd, const Intents& intents, std::uint32_t strip);

} // namespace populace

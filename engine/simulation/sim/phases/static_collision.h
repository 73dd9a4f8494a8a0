#pragma once

#include "sim/crowd.h"

namespace populace {

/// Settles a body that has moved in this tick: slides it along any barrier that it ran into, and
/// sets a walker on the ground.
void resolveStaticCollision(State& state, const Crowd& crowd, Inhabitant one);

} // namespace populace

#pragma once

#include "sim/crowd.h"

namespace populace {

/// Settles a body that has moved in this tick: slides it along any barrier that it ran into, and
/// keeps a walker on its floor and a flier under its ceiling.
void resolveStaticCollision(State& state, const Crowd& crowd, Inhabitant one);

} // namespace populace

#pragma once

#include "core/result.h"
#include "sim/crowd.h"

namespace populace {

/// How far from the water a visitor may stand and still feed the fish.
constexpr float feedingReach = 3;

Result<Inhabitant> dropFood(State& state, const Feed& command);

/// Food sinks and dissolves. Then each animat that bites swallows what is at its mouth, in their
/// order. Prey that is eaten starts again from where it began.
void updateFeeding(State& state, const Crowd& crowd);

} // namespace populace

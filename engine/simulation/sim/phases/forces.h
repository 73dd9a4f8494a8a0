#pragma once

#include "sdk/fields.h"
#include "sim/phases/intent.h"

namespace populace {

/// Lets intent fields replace routines. What they ask then goes through the body's limits.
void followFields(State& state, Intents& intents);

/// Moves the props that fields act on, and pushes inhabitants, after their own steps.
void applyForces(State& state);

/// Brings the movers up to date with the inhabitants and the doors. They and the clamp records may
/// be copies of the state's.
FieldTick fieldTickOf(const State& state, std::vector<PhysicsState>& movers,
                      std::vector<ClampRecord>& clampRecords);

} // namespace populace

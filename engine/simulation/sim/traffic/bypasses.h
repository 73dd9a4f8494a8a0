#pragma once

#include "navigation/standing_bodies.h"
#include "sim/phases/intent.h"

namespace populace {

/// Those who never make way, such as statues, performers and sitters, and those in a dense knot.
StandingBodies standingBodiesOf(const State& state, const Intents& intents);

/// Asks for a new path for each agent whose way runs into such a body.
void requestBypasses(State& state, const Intents& intents);

} // namespace populace

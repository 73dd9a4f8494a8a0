#pragma once

#include "navigation/nav_mesh.h"
#include "sim/phases/intent.h"

// Taking ladders, escalators and lifts.

namespace populace {

/// How far from where a link is boarded an agent waits for its turn.
float waitingDistanceOf(const State& state, LinkEntry entry);

/// Steers an agent that has come to a link: it stands, or steps into the lift's car.
void waitAtLink(const State& state, Inhabitant agent, LinkEntry entry, Intent& intent);

/// Riders make way for nobody, and go nowhere of their own accord.
void holdRiders(const State& state, Intents& intents);

/// Lets on those whose turn it is, and carries every rider on by a tick.
void rideLinks(State& state);

} // namespace populace

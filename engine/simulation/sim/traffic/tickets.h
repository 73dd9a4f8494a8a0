#pragma once

#include "sim/phases/intent.h"

namespace populace {

/// Call it in every tick. Those whose turn it is look along their ways for the next bottleneck.
void lookForBottlenecks(State& state, const Intents& intents);

/// Notes everyone's progress. Whoever nears a bottleneck or has stalled takes a ticket, and whoever
/// is through gives it up.
void updateTickets(State& state, const Intents& intents);

} // namespace populace

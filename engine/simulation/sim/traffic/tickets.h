#pragma once

#include "sim/phases/intent.h"

namespace populace {

/// Notes everyone's progress. Whoever nears a bottleneck or has stalled takes a ticket, and whoever
/// is through gives it up.
void updateTickets(State& state, const Intents& intents);

} // namespace populace

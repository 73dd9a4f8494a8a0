#pragma once

#include "sim/state.h"

namespace populace {

/// Moves the waypoints of those who share a route sideways, each by its own share of the route's
/// width, as far as there is room. The end of a route stays, since they gather there.
/// `widths` has that of each agent's route.
void spreadSharedRoutes(State& state, std::span<const float> widths);

} // namespace populace

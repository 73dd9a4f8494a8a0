#pragma once

#include "core/diagnostic.h"
#include "tick/inspection.h"

namespace populace {

struct State;

class Navigation;

struct DesignCheck {
    /// Warnings of what is valid but cannot work as meant: an unreachable goal, a role that has no
    /// room, or the feelings of a blind agent.
    Diagnostics warnings;
    /// The path along each route, around whatever is between its points.
    std::vector<Inspection::PlannedPath> routes;
};

/// It may have to build the navigation mesh, or the tiles of it that have changed.
DesignCheck checkDesign(const State& state, Navigation& navigation);

Diagnostics designWarnings(const State& state);

} // namespace populace

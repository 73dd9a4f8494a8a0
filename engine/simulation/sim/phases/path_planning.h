#pragma once

#include "navigation/navigation.h"
#include "sim/state.h"

namespace populace {

/// Builds the navigation mesh for each size of body in a world, so that no tick has to. Its tiles
/// stay in the shared cache, so another thread can do this ahead of time with a `Navigation` of its
/// own.
void prepareNavigation(Navigation& navigation, const State& state,
                       const ProgressReport& progress = {});

/// Plans the paths of waiting agents, those who have waited longest first, until the tick's budget
/// is spent. The budget is counted in work and not in time, so every run plans the same ones.
void planPaths(State& state, Navigation& navigation, std::vector<Inhabitant> waiting,
               std::vector<Event>& events);

} // namespace populace

#pragma once

#include "navigation/navigation.h"
#include "sim/state.h"

namespace populace {

/// The request for an agent's present goal. It avoids `bodies` only if it has run into some.
PathRequest pathRequestOf(const State& state, Inhabitant agent, const StandingBodies& bodies);

/// Builds the navigation mesh for each size of body in a world, so that no tick has to. Its tiles
/// stay in the shared cache, so another thread can do this ahead of time with a `Navigation` of its
/// own.
void prepareNavigation(Navigation& navigation, const State& state,
                       const ProgressReport& progress = {});

/// Starts the meshes for a scenery that a door or a block has changed. A fixed number of ticks
/// later it takes them into use, and asks for every path anew.
void updatePlannedScenery(State& state, Navigation& navigation);

/// Plans the paths of waiting agents, those who have waited longest first, until the tick's budget
/// is spent. The budget is counted in work and not in time, so every run plans the same ones.
void planPaths(State& state, Navigation& navigation, const StandingBodies& bodies,
               std::vector<Inhabitant> waiting, std::vector<Event>& events);

} // namespace populace

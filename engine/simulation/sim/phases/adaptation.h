#pragma once

#include "sim/crowd.h"

namespace populace {

/// Changes the feelings of agents that adapt, by this tick's bumps and by how visitors behave.
void adaptFeelings(State& state, const Crowd& crowd, const Intents& intents,
                   std::vector<Event>& events);

bool adaptsTo(const State& state, Inhabitant agent, Inhabitant visitor);

/// Adds a change to what an agent that adapts remembers. A feeling falls no lower than -1, and is
/// earned back no higher than the author set it.
void changeFeeling(State& state, Inhabitant agent, Inhabitant visitor, FeelingChange change,
                   std::vector<Event>& events);

/// What an agent that adapts remembers of a visitor, or null.
const Recollection* findRecollection(const State& state, Inhabitant agent, Inhabitant visitor);

/// The present time on the memory's clock, which runs on from one run to the next.
double memoryTime(const State& state);

} // namespace populace

#pragma once

#include "sim/crowd.h"

// A visitor's reputation: what agents that adapt think of it for what it did to others.

namespace populace {

/// The victim's friends who see a deed take on a part of its change of feeling.
void witnessHarassment(State& state, const Crowd& crowd, Inhabitant victim, Inhabitant visitor,
                       const FeelingChange& change, std::vector<Event>& events);

/// Each who is talking tells each listener the worst deed of each visitor that the listener has not
/// heard of. Call it once a second.
void passOnOpinions(State& state, std::vector<Event>& events);

/// For Why: how it learnt the worst that it knows a visitor to have done to another. It may be
/// empty.
std::string explainReputation(const State& state, Inhabitant agent, Inhabitant visitor);

} // namespace populace

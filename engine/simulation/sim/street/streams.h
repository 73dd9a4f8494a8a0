#pragma once

#include "sim/crowd.h"
#include "sim/street/newcomers.h"

namespace populace {

/// Removes those who have ended their trips, and admits those who are due. Call it last in a tick.
void runStreams(State& state, const Crowd& crowd, Intents& intents, std::vector<Event>& events);

/// Persons a second from a source, so many seconds into a run.
float rateOf(const State& state, const PeopleStream& source, double seconds);

/// How many a walkway should have on it now.
float wantedPopulation(const State& state, const PeopleStream& walkway);

/// Says whether a body would overlap someone.
using TakenTest = std::function<bool(const BodyCylinder&)>;

/// Admits a whole group side by side, round a place on its floor, unless one of them has no room
/// there. Returns their slots.
std::vector<Inhabitant> admitGroup(State& state, std::span<const Newcomer> group,
                                   const Placement& at, const TakenTest& isTaken);

} // namespace populace

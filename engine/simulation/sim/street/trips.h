#pragma once

#include "sim/phases/intent.h"
#include "sim/street/newcomers.h"

// A newcomer's way to its sink, or along its walkway.

namespace populace {

/// A group shares its sink, its goal there, and its lane.
Trip planTrip(const State& state, const Newcomer& newcomer);

/// One of a walkway's points, counted from where the trip began, in the trip's lane if there is
/// room for this body there.
Vec3 lanePoint(const State& state, const Trip& trip, std::uint32_t leg, const Body& body);

/// Sets how many of its walkway's points a newcomer has passed.
void setLeg(State& state, Inhabitant slot, std::uint32_t leg);

inline bool isOnTrip(const State& state, Inhabitant agent) {
    return state.isSlot(agent) && state.tripOf(agent).sink != noSink;
}

/// The routine of one who is on a trip.
Intent followTrip(State& state, Inhabitant slot);

bool hasEndedTrip(const State& state, Inhabitant slot);

} // namespace populace

#pragma once

#include "sim/crowd.h"

// Seats, doors and items.

namespace populace {

InteractiveProp interactivePropOf(const Prop& prop, const Assets& assets);

/// Puts each prop at its authored position. The state's scenery must be fresh, with every door
/// shut.
void loadInteractiveProps(State& state, const Project& project);

/// Rebuilds the scenery for the current doors and blocks. Paths follow a few ticks later.
void rebuildScenery(State& state);

/// Works out, from the agents, who holds each item and which places are taken.
void rebuildClaims(State& state);

/// Grants requests in agent order, so that the first of two who reach for one item gets it.
void grantRequests(State& state, const Crowd& crowd);

std::uint32_t seatSlotCount(const InteractiveProp& seat);
/// The position of a seat's slot, in the seat's own axes.
Vec3 seatSlotPosition(const InteractiveProp& seat, std::uint32_t place);

/// Where an agent holds what it carries, in its own axes.
Vec3 carryingPoint(const State& state, Inhabitant agent);

} // namespace populace

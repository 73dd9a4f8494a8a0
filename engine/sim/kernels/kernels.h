#pragma once

#include "sim/crowd.h"

// The whole-crowd passes. Each call does one strip of the grid, or a run of slots, with one agent
// in each vector lane, on the widest instruction set that is allowed. Every width gives the same
// bits: a lane meets its neighbours in the order of their slots, and nothing is ever summed across
// lanes.

namespace populace {

/// Those whom somebody has a feeling toward. Usually they are few, so they get their own grid.
struct FeelingTargets {
    NeighbourGrid grid;
    std::vector<Vec3> positions; ///< By slot, as is `tags`.
    std::vector<std::uint32_t> tags;
};

/// Copies the state into the crowd's columns. Returns whether everyone is on the level.
bool gatherBodies(Crowd& crowd, const State& state, SlotRange slots);
void gatherWishes(Crowd& crowd, const State& state, const Intents& intents, SlotRange slots);

/// Finds the loudest sound that each listener hears. `emitters` are those that are sounding.
void listen(Crowd& crowd, const State& state, std::span<const Emitter* const> emitters,
            std::uint32_t strip);

/// Adds a slot and an inhabitant to `candidates` wherever the one may see, and have a feeling
/// toward, the other. It errs on the side of adding. Those of one slot are in the notables' order.
void findFeelingCandidates(const Crowd& crowd, const FeelingTargets& targets, std::uint32_t strip,
                           std::vector<IndexPair>& candidates);

/// Blends each wish with the motion of the mates that are seen or heard.
void flock(Crowd& crowd, const State& state, std::uint32_t strip);

/// Finds the velocity nearest to each wish that keeps clear of barriers and neighbours.
void avoid(Crowd& crowd, const State& state, const Intents& intents, std::uint32_t strip);

/// Turns and moves each body toward its safe velocity, as far as its limits let it.
void drive(State& state, const Crowd& crowd, const Intents& intents, std::uint32_t strip);

} // namespace populace

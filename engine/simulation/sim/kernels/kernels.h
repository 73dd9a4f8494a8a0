#pragma once

#include "sim/crowd.h"

// The SIMD passes over the whole crowd. Each call does one strip of the grid, or a range of slots,
// with one agent in each vector lane, on the widest instruction set that is allowed. Every width
// gives the same bits: a lane meets its neighbours in the order of their slots, and nothing is ever
// summed across lanes.

namespace populace {

/// The inhabitants that somebody has a feeling toward. Usually they are few, so they get their own
/// grid.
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

/// Adds a (slot, inhabitant) pair to `candidates` wherever the first may see, and have a feeling
/// toward, the second. The test is conservative. The pairs of one slot are in the targets' order.
void findFeelingCandidates(const Crowd& crowd, const FeelingTargets& targets, std::uint32_t strip,
                           std::vector<IndexPair>& candidates);

/// Flocking: blends each desired velocity with the motion of the flockmates that are seen or heard.
void flock(Crowd& crowd, State& state, std::uint32_t strip);

/// Collision avoidance: finds the velocity nearest to each desired one that keeps clear of barriers
/// and neighbours, or follows the plan that did so a moment ago.
void avoid(Crowd& crowd, State& state, const Intents& intents, std::uint32_t strip);

/// Turns and moves each body toward its safe velocity, as far as its limits let it.
void drive(State& state, const Crowd& crowd, const Intents& intents, std::uint32_t strip);

} // namespace populace

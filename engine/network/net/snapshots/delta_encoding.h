#pragma once

#include "net/snapshots/bits.h"
#include "net/snapshots/entity_state.h"

// Delta compression for snapshot encoding: an entity state as its difference from an earlier one,
// extrapolated at its own velocity.

namespace populace::net {

/// A baseline is at most so many packets old.
constexpr std::uint32_t baselineWindow = 64;

// The orders of the Golomb codes for the gap between two keys, and for a baseline's age.
constexpr unsigned gapOrder = 2;
constexpr unsigned ageOrder = 3;

EntityState extrapolate(EntityState earlier, Tick ticks);

void writeDelta(BitCounter& writer, const EntityState& entity, const EntityState& expected);
void writeDelta(BitWriter& writer, const EntityState& entity, const EntityState& expected);
EntityState readDelta(BitReader& reader, EntityState expected);

} // namespace populace::net

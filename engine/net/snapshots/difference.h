#pragma once

#include "net/snapshots/bits.h"
#include "net/snapshots/sighting.h"

// A sighting as its difference from an earlier one that has been moved on at its own velocity.

namespace populace::net {

/// A baseline is at most so many packets old.
constexpr std::uint32_t baselineWindow = 64;

// The orders of the codes for the gap between two keys, and for a baseline's age.
constexpr unsigned gapOrder = 2;
constexpr unsigned ageOrder = 3;

Sighting expectedOf(Sighting earlier, Tick ticks);

void putDifference(BitCounter& writer, const Sighting& sighting, const Sighting& expected);
void putDifference(BitWriter& writer, const Sighting& sighting, const Sighting& expected);
Sighting getDifference(BitReader& reader, Sighting expected);

} // namespace populace::net

#pragma once

#include "world/entities.h"

#include <map>

namespace populace {

// Who belongs to a population.

/// The highest number that a member has. Those that are erased count.
std::uint32_t highestMemberNumber(const Population& population);

/// Without the erased, whose numbers must be as `resolveWithoutTweaks` leaves them.
std::uint32_t remainingMemberCount(const Population& population);

/// A population without its tweaks, which can be many, and are slow to resolve. Its erased members
/// are listed once each, ascending.
Population resolveWithoutTweaks(const Record& population, Random random = {});

/// The tweaks in a population's record, by their members' numbers. Of two for one member, the later
/// goes over the earlier.
using Tweaks = std::multimap<std::uint32_t, const Record*>;
Tweaks tweaksOf(const Record& population);

} // namespace populace

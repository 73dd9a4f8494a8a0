#pragma once

#include "world/entities.h"

#include <map>

namespace populace {

// The members of a population.

/// The highest member number, counting erased members.
std::uint32_t highestMemberNumber(const Population& population);

/// The number of members that are not erased. `erased` must be sorted and unique, as
/// `resolveWithoutTweaks` leaves it.
std::uint32_t remainingMemberCount(const Population& population);

/// A population without its tweaks, which can be many, and are slow to resolve. Its erased members
/// are listed once each, ascending.
Population resolveWithoutTweaks(const Record& population, Random random = {});

/// The tweaks in a population's record, by member number. If a member has two, the later overrides
/// the earlier.
using Tweaks = std::multimap<std::uint32_t, const Record*>;
Tweaks tweaksOf(const Record& population);

} // namespace populace

#pragma once

#include "sim/setup/spawn.h"
#include "spatial/occupancy.h"

namespace populace {

/// The numbers of the members whose tweaks give them a position, ascending.
std::vector<std::uint32_t> pinnedMembers(const Population& population, const Tweaks& tweaks);

/// Adds every other member of every population to the spawn list.
///
/// Each member has its own sequence of positions. All first take one as if the ground were bare,
/// and only those whose position is blocked look further. So a moved prop, a pinned or erased
/// member or a larger count leaves everyone else where they were.
void scatterPopulations(SpawnList& spawns, Occupancy placedByHand, const World& world,
                        const Scenery& scenery, std::span<const Spot> seats, Random random);

} // namespace populace

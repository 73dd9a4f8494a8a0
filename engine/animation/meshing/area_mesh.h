#pragma once

#include "spatial/scenery.h"
#include "world/navigation_entities.h"

namespace populace {

/// An area's closed outline in the world's axes, or one for each of its painted discs.
std::vector<std::vector<Vec2>> outlinesOf(const CostArea& area);

/// The areas that have a colour, draped over their floors. A smaller one lies on top.
Mesh colouredAreasMesh(const World& world, const Scenery& scenery, Random random);

} // namespace populace

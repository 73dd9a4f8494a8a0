#pragma once

#include "world/entities.h"

namespace populace {

/// Where a member stands in a population that has a formation, in the population's own axes.
/// `number` is from 1 to `members`. The first members stand at the front.
Vec2 formationSpot(const Population& population, std::uint32_t number, std::uint32_t members);

/// The heading, in degrees, of a member at a place in the world. Nothing if it may face any way.
std::optional<float> memberHeading(const Population& population, Vec2 place);

} // namespace populace

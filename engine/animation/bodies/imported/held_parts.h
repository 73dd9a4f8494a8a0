#pragma once

#include "bodies/imported/rest_shape.h"
#include "world/variety.h"

namespace populace {

/// Characters often come with every weapon in their hands at once, for a game to choose from. This
/// returns such parts, with a group for each hand, so that a hand holds one of them.
std::vector<PartChance> findHeldParts(const RestShape& shape);

} // namespace populace

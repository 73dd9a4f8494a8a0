#pragma once

#include "asset/bounding_box.h"
#include "world/transaction.h"

namespace populace {

/// The height in a level that belongs on the ground: that of its lowest floor, unless it stands on
/// posts.
float groundHeightIn(const Mesh& level);

/// A world's settings once it has imported architecture: with the realistic look, unless a look
/// has been chosen.
Record withLookForLevel(Record settings);

/// The edit of the world's settings that makes the ground hold something new, with room round it.
/// The ground never shrinks. An entry that would be covered or left off the
/// ground moves beside it. It also sets the look for a level.
Edit fitGround(const World& world, const BoundingBox& bounds);

} // namespace populace

#pragma once

#include "tools/relations.h"

namespace populace {

// Where the species graph puts its nodes, in pixels at its natural size.

/// Gives a place to each node that has none, and moves no other. With no places at all, they go in
/// a ring, which is round the first if there are more than a few.
void placeNewNodes(NodePositions& places, std::span<const std::string> nodes);

/// The nearest place to `preferred` that leaves room round it.
Vec2 freePlaceNear(const NodePositions& places, Vec2 preferred);

using GraphLink = std::pair<std::string, std::string>;

/// Places in which linked nodes lie near each other, and none crowds another.
NodePositions forceDirectedLayout(std::span<const std::string> nodes,
                                  std::span<const GraphLink> links);

} // namespace populace

#pragma once

#include "operations/relations.h"

namespace populace {

// Where the species graph puts its nodes, in pixels at its natural size.

/// Positions each node that has no position, and moves no other. If none has one, they form a ring,
/// around the first node if there are more than three.
void placeNewNodes(NodePositions& places, std::span<const std::string> nodes);

/// The nearest position to `preferred` that is clear of other nodes.
Vec2 freePlaceNear(const NodePositions& places, Vec2 preferred);

using GraphLink = std::pair<std::string, std::string>;

/// Force-directed layout: linked nodes lie near each other, and none crowds another.
NodePositions forceDirectedLayout(std::span<const std::string> nodes,
                                  std::span<const GraphLink> links);

} // namespace populace

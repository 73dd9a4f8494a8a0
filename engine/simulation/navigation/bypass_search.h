#pragma once

#include "navigation/coarse_search.h"
#include "navigation/navigation.h"

namespace populace {

/// Finds the cheapest path that goes round the request's standing bodies, or pays their tolls. It
/// may be by another door. The flow field must lead to `goal`. If there is none, or none is found
/// within a fixed amount of work, the result has no corners.
///
/// This is A* on a visibility graph that is built as it goes. Its nodes are points on the mesh's
/// portals, and a ring of points round each body that an edge has run into.
PathResult findBypass(const NavMesh& mesh, const Scenery& scenery, const FlowField& field,
                      const TravelRules& rules, const PathRequest& request, const NavPoint& start,
                      const NavPoint& goal);

} // namespace populace

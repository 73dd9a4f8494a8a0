#pragma once

#include "navigation/navigation.h"

namespace populace {

/// Follows a path through its links, to the goal or as near as it comes.
PathResult findWholePath(const std::shared_ptr<const Scenery>& shared, Navigation& navigation,
                         PathRequest request);

} // namespace populace

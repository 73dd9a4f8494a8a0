#pragma once

#include "asset/asset.h"

namespace populace {

/// Whether all of the asset's indices are in range and all its lists have the right length, so that
/// it is safe to pose and draw.
bool isConsistent(const Asset& asset);

} // namespace populace

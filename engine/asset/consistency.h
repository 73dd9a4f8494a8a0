#pragma once

#include "asset/asset.h"

namespace populace {

/// Whether every index in it names something and every list has its length, so that it is safe to
/// pose and draw.
bool isConsistent(const Asset& asset);

} // namespace populace

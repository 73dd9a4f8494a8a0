#pragma once

#include "core/maths.h"

#include <optional>
#include <span>
#include <vector>

namespace populace {

/// The curve that passes through the given values, and is otherwise as near to zero and as smooth
/// as it can be: it has the least sum of its squares and of its weighted second differences. It
/// dies away over about `ease` entries. The time taken is linear.
std::vector<Vec3> smoothCurveThrough(std::span<const std::optional<Vec3>> values, float ease);

} // namespace populace

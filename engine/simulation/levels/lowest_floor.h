#pragma once

#include "asset/mesh.h"

namespace populace {

/// The height of the lowest face that a person has room to stand on, unless there is none. It
/// samples a grid of columns, so it is quick, and misses ledges and footings.
std::optional<float> lowestFloorOf(const Mesh& mesh, float scale = 1);

} // namespace populace

#pragma once

#include "core/maths.h"

#include <vector>

// Finds the walls that the lines of a floor plan stand for. Lengths are in metres.

namespace populace {

struct TracedWall {
    Vec2 from{0};
    Vec2 to{0};
    float thickness = 0; ///< Zero for a single line.

    float length() const { return glm::distance(from, to); }
    Vec2 along() const { return unitOr(to - from, Vec2(1, 0)); }
};

/// Two parallel lines that are close together become one wall, which fills the space between them.
/// Lines that only close such a wall's ends are dropped, and the rest are kept as they are.
std::vector<TracedWall> traceWalls(std::vector<TracedWall> lines);

} // namespace populace

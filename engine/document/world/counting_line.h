#pragma once

#include "core/maths.h"
#include "schema/property.h"

namespace populace {

/// A line on one floor that counts the walkers who cross it. Nobody in the world can sense it.
struct CountingLine {
    std::string id;
    Vec2 from{-1, 0};
    Vec2 to{1, 0};
    float elevation = 0;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    Vec2 middle() const { return (from + to) / 2.F; }
    float length() const { return glm::distance(from, to); }
    /// The direction of the crossings that count as forward. It is +X for a line along +Z.
    Vec2 forward() const { return unitOr(Vec2(to.y - from.y, from.x - to.x), Vec2(0)); }

    static const Schema& schema();
};

} // namespace populace

#pragma once

#include "core/maths.h"

#include <limits>

namespace populace {

/// An axis-aligned rectangle on the ground. It starts empty.
struct Area {
    Vec2 low{std::numeric_limits<float>::max()};
    Vec2 high{std::numeric_limits<float>::lowest()};

    static Area around(Vec2 point, float reach) { return {point - reach, point + reach}; }
    // These two avoid glm::min and glm::max, which g++ leaves as calls through a function pointer.
    static Area spanning(Vec2 a, Vec2 b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    void expandTo(Vec2 point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }

    Area widened(float margin) const { return {low - margin, high + margin}; }
    Vec2 size() const { return high - low; }
    Vec2 centre() const { return (low + high) / 2.F; }
    bool empty() const { return low.x > high.x || low.y > high.y; }
    bool contains(Vec2 point) const { return overlaps({point, point}); }
    bool overlaps(const Area& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
               other.low.y <= high.y;
    }
    Vec2 nearestTo(Vec2 point) const { return empty() ? centre() : glm::clamp(point, low, high); }
};

/// The index of the cell at this distance, in cells, from a grid's edge, clamped to `count` cells.
inline std::uint32_t cellAlong(float cells, std::uint32_t count) {
    const auto cell = static_cast<std::int64_t>(cells);
    return static_cast<std::uint32_t>(
        std::min<std::int64_t>(std::max<std::int64_t>(cell, 0), count - 1));
}

} // namespace populace

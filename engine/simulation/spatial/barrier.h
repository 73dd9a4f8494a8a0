#pragma once

#include "spatial/area.h"

#include <optional>

namespace populace {

/// A body's collision shape: an upright cylinder.
struct BodyCylinder {
    Vec3 position{0}; ///< The position of its feet.
    float radius = 0;
    float stature = 0;
};

/// An upright slab with round ends. Walls, the sides of props, cliffs and the ground's edge are
/// all made of these.
struct Barrier {
    Vec2 from{0};
    Vec2 to{0};
    float radius = 0;
    float bottom = 0;
    float top = 0;
    bool blocksSight = true;

    /// Anything lower than this underfoot is stepped over.
    static constexpr float stepHeight = 0.05F;

    Area area() const { return Area::spanning(from, to).widened(radius); }
    bool overlapsVertically(float feet, float stature) const {
        return top > feet + stepHeight && bottom < feet + stature;
    }
    float distanceTo(Vec2 point) const {
        return glm::distance(point, closestOnSegment(point, from, to)) - radius;
    }

    /// The fraction of the segment from `start` to `end` at which it crosses the barrier's centre
    /// line.
    std::optional<float> crossing(Vec2 start, Vec2 end) const {
        const Vec2 along = to - from;
        const Vec2 delta = end - start;
        const float before = cross(along, start - from);
        const float after = before + cross(along, delta);
        if (before * after >= 0 || cross(delta, from - start) * cross(delta, to - start) > 0) {
            return std::nullopt;
        }
        return before / (before - after);
    }

    bool operator==(const Barrier&) const = default;
};

} // namespace populace

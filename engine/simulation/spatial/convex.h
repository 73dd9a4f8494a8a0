#pragma once

#include "core/maths.h"

#include <optional>
#include <span>

// Convex outlines on the ground. Their corners go anticlockwise, seen from above.

namespace populace {

inline bool isInside(std::span<const Vec2> outline, Vec2 point) {
    Vec2 previous = outline.back();
    for (const Vec2 corner : outline) {
        if (cross(corner - previous, point - previous) > 0) {
            return false;
        }
        previous = corner;
    }
    return true;
}

struct Interval {
    float from = 0;
    float to = 0;
};

/// The fractions of a segment between which it is inside an outline.
inline std::optional<Interval> clipSegment(std::span<const Vec2> outline, Vec2 from, Vec2 to) {
    Interval inside{0, 1};
    Vec2 previous = outline.back();
    for (const Vec2 corner : outline) {
        const float start = cross(corner - previous, from - previous);
        const float end = cross(corner - previous, to - previous);
        if (start > 0 && end > 0) {
            return std::nullopt;
        }
        if (start > 0) {
            inside.from = std::max(inside.from, start / (start - end));
        } else if (end > 0) {
            inside.to = std::min(inside.to, start / (start - end));
        }
        previous = corner;
    }
    return inside.from <= inside.to ? std::optional(inside) : std::nullopt;
}

} // namespace populace

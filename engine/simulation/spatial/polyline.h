#pragma once

#include "spatial/area.h"

#include <array>

namespace populace {

/// A few places joined by straight lines. Distances along it are measured on the level.
class Polyline {
public:
    static constexpr std::size_t maxPoints = 5;

    /// The point of the line that is nearest to a place.
    struct Projection {
        float along = 0;
        float distance = std::numeric_limits<float>::max();
    };

    explicit Polyline(const Vec3& start) : points_{start} {}

    /// Goes on toward a point, but only until the whole line is `longest` long.
    void append(const Vec3& point, float longest);

    float length() const { return distances_.at(count_ - 1); }
    /// Past its end it carries straight on.
    Vec3 at(float along) const;
    /// Zero if it has no length.
    Vec2 directionAt(float along) const;
    /// Looks only as far as `upTo`, and only where the line is on the place's floor.
    Projection project(const Vec3& place, float upTo) const;
    Area areaBetween(float from, float to) const;

private:
    /// The index of the point that ends the segment at a distance.
    std::size_t segmentAt(float along) const;

    std::array<Vec3, maxPoints> points_;
    std::array<float, maxPoints> distances_{};
    std::array<Vec3, maxPoints> perMetre_{}; ///< The step along the segment that each point ends.
    std::size_t count_ = 1;
};

} // namespace populace

#pragma once

#include "spatial/area.h"

#include <optional>

namespace populace {

/// A body's collision shape: an upright cylinder.
struct BodyCylinder {
    Vec3 position{0}; ///< The position of its feet.
    float radius = 0;
    float stature = 0;
    bool airborne = false; ///< It flies or swims, and so needs no floor and takes no steps.

    BodyCylinder at(const Vec3& feet) const { return {feet, radius, stature, airborne}; }
};

/// A walker steps up or down by this much at most.
constexpr float maxStepHeight = 0.43F;
/// A walker ducks under what is at least this share of its stature above the floor.
constexpr float headroomShare = 0.94F;

/// An upright slab with round ends. Walls, the sides of props, the steep faces of models and the
/// ground's edge are all made of these.
struct Barrier {
    Vec2 from{0};
    Vec2 to{0};
    float radius = 0;
    float bottom = 0;
    float top = 0;
    bool blocksSight = true;
    bool climbable = false; ///< It belongs to something that people may step onto.

    /// Anything lower than this underfoot is stepped over.
    static constexpr float stepHeight = 0.05F;

    // Against what is climbable, a walker tapers toward its feet and its head. That lets it stand
    // on a narrow tread, with the next risers and the ceiling of the stairs inside its radius.
    static constexpr float taper = 0.8F; ///< Metres of radius for each metre of height.
    static constexpr float legTipHeight = 0.25F;
    static constexpr float headRadius = 0.15F;

    Area area() const { return Area::spanning(from, to).widened(radius); }
    /// How far a body's axis must keep from it. Zero if the body passes over or under.
    float standoff(const BodyCylinder& body) const {
        const float feet = body.position.y;
        if (!climbable || body.airborne) {
            return top > feet + stepHeight && bottom < feet + body.stature ? body.radius : 0;
        }
        const float rise = top - feet;
        const float overhang = feet + headroomShare * body.stature - bottom;
        return rise > maxStepHeight && overhang > 0
                   ? std::min({body.radius, taper * (rise - legTipHeight),
                               taper * overhang + headRadius})
                   : 0;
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

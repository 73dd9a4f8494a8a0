// ORCA: optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011), across
// lanes.

// Highway compiles this header once for each instruction set, so its guard flips.
#if defined(POPULACE_ORCA_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POPULACE_ORCA_INL_H
#undef POPULACE_ORCA_INL_H
#else
#define POPULACE_ORCA_INL_H
#endif

#include "sim/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {

/// The time in which bodies that overlap try to part.
constexpr float separationTime = 0.15F;

/// Two who are not on a collision course may each use this much of the room that they have to
/// spare. ORCA gives each a half, but with only a few plans a second, a crowd then picks up speed
/// too slowly to form lanes.
constexpr float slackShare = 0.8F;

/// Allows the velocities `v` for which `dot(normal, v) >= least`.
struct HalfPlane {
    Vec2Lanes normal;
    Floats least;
};

/// The same limit in the lanes of `mask`, and one that allows everything in the others.
HWY_INLINE HalfPlane only(Mask mask, const HalfPlane& limit) {
    return {only(mask, limit.normal), pick(mask, limit.least, all(-1.F))};
}

/// A neighbour, as a body meets it.
struct Encounter {
    Vec2Lanes offset;           ///< To the neighbour.
    Vec2Lanes relativeVelocity; ///< The body's velocity less the neighbour's.
    Floats combinedRadius;      ///< The sum of their radii.
    Floats responsibility;      ///< The fraction of the avoidance that the body does.
    Mask avoided;
};

/// The velocities that collide form a cone, with its tip cut off by a circle.
struct VelocityObstacle {
    Vec2Lanes fromCircle; ///< From the circle's centre to the relative velocity.
    Floats radius;        ///< The circle's.
    Floats root;          ///< The length of `fromCircle` if `atCircle`, and otherwise of a side.
    Mask atCircle;        ///< The nearest way out is through the circle, and not through a side.
};

/// `perHorizon` is one over the seconds ahead within which a collision is avoided.
/// It fills in its result, since g++ copies a returned mask through a wide load that stalls.
HWY_INLINE void computeVelocityObstacle(const Encounter& met, Floats perHorizon,
                                        VelocityObstacle& obstacle) {
    const Floats clear = dot(met.offset, met.offset) - square(met.combinedRadius);
    const Mask touching = clear <= all(0.F);
    const Floats rate = pick(touching, all(1 / separationTime), perHorizon);
    const Vec2Lanes fromCircle = met.relativeVelocity - met.offset * rate;
    const Floats fromCircleSquared = dot(fromCircle, fromCircle);
    const Floats ahead = dot(fromCircle, met.offset);
    const Mask headOn = square(ahead) > square(met.combinedRadius) * fromCircleSquared;
    const Mask atCircle = either(touching, both(headOn, ahead < all(0.F)));
    obstacle.fromCircle = fromCircle;
    obstacle.radius = met.combinedRadius * rate;
    obstacle.root = hn::Sqrt(pick(atCircle, fromCircleSquared, clear));
    obstacle.atCircle = atCircle;
}

/// The escape direction is away from the circle's centre, or else at right angles to the nearer
/// side.
HWY_INLINE HalfPlane halfPlaneFor(Vec2Lanes velocity, const Encounter& met,
                                  const VelocityObstacle& obstacle) {
    const auto& [fromCircle, radius, root, atCircle] = obstacle;
    const Floats side = pick(cross(met.offset, fromCircle) >= all(0.F), root, hn::Neg(root));
    const Vec2Lanes outward =
        pick(atCircle, fromCircle, rightOf(met.offset) * side - met.offset * met.combinedRadius);
    const Vec2Lanes normal =
        outward * (all(1.F) / atLeastTiny(pick(atCircle, root, dot(met.offset, met.offset))));
    const Floats needed = pick(atCircle, radius - root, hn::Neg(dot(met.relativeVelocity, normal)));
    const Floats share =
        pick(needed < all(0.F), hn::Max(met.responsibility, all(slackShare)), met.responsibility);
    return only(met.avoided, HalfPlane{normal, dot(velocity, normal) + share * needed});
}

/// The part of a half-plane's edge that lies within the top speed and the other half-planes.
struct EdgeSegment {
    Vec2Lanes origin;
    Vec2Lanes along;
    Floats low;
    Floats high;

    HWY_INLINE Vec2Lanes at(Floats share) const { return origin + along * share; }
};

HWY_INLINE EdgeSegment feasibleSegment(const HalfPlane& limit, Floats topSpeed,
                                       std::span<const HalfPlane> others) {
    constexpr float parallel = 1e-5F;
    const Floats least = clamp(limit.least, hn::Neg(topSpeed), topSpeed);
    const Floats half = hn::Sqrt(square(topSpeed) - square(least));
    EdgeSegment segment{limit.normal * least, rightOf(limit.normal), hn::Neg(half), half};
    for (const HalfPlane& other : others) {
        const Floats slope = dot(other.normal, segment.along);
        const Mask falls = slope < all(0.F);
        const Floats steady =
            pick(falls, hn::Min(slope, all(-parallel)), hn::Max(slope, all(parallel)));
        const Floats cut = (other.least - dot(other.normal, segment.origin)) / steady;
        segment.high = pick(falls, hn::Min(segment.high, cut), segment.high);
        segment.low = pick(falls, segment.low, hn::Max(segment.low, cut));
    }
    return segment;
}

/// The velocity nearest to `wish` within `topSpeed` and the limits, by an incremental linear
/// program. Limits come most urgent first: one that contradicts those before it is eased until it
/// does not, so walls and the nearest neighbours always win.
HWY_INLINE Vec2Lanes nearestAllowed(Vec2Lanes wish, Floats topSpeed, std::span<HalfPlane> limits) {
    // Two barriers that share a corner give one limit twice. If rounding let the second count as
    // broken, it would cut the first one's edge in half, and a body could not slide past.
    constexpr float rounding = 1e-4F;
    Vec2Lanes best = noLongerThan(wish, topSpeed);
    for (std::size_t i = 0; i < limits.size(); ++i) {
        HalfPlane& limit = limits[i];
        const Floats reached = dot(limit.normal, best);
        const Mask broken = reached < limit.least - all(rounding);
        if (!any(broken)) {
            continue;
        }
        const EdgeSegment edge = feasibleSegment(limit, topSpeed, limits.first(i));
        const Mask possible = edge.low <= edge.high;
        best = pick(both(broken, possible),
                    edge.at(clamp(dot(edge.along, wish), edge.low, edge.high)), best);
        limit.least =
            pick(broken, pick(possible, hn::Min(limit.least, topSpeed), reached), limit.least);
    }
    return best;
}

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011), across lanes.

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

/// How far ahead a collision with a neighbour is avoided, in seconds.
constexpr float horizon = 2;
/// The time in which bodies that overlap try to part.
constexpr float partingTime = 0.1F;

/// Allows the velocities `v` for which `dot(normal, v) >= least`.
struct Limit {
    Flat normal;
    Floats least;
};

/// The same limit in the lanes of `mask`, and one that allows everything in the others.
HWY_INLINE Limit only(Mask mask, const Limit& limit) {
    return {only(mask, limit.normal), pick(mask, limit.least, all(-1.F))};
}

/// The limit that keeps a body clear of one neighbour, if it does `share` of the avoiding.
/// `offset` leads to the neighbour, and `closing` is the body's velocity less the neighbour's.
HWY_INLINE Limit limitFor(Flat velocity, Flat offset, Flat closing, Floats reach, Floats share) {
    const Floats squared = dot(offset, offset);
    const Floats clear = squared - reach * reach;
    const Mask touching = clear <= all(0.F);

    // The velocities that collide form a cone, with its tip cut off by a circle.
    const Floats rate = pick(touching, all(1 / partingTime), all(1 / horizon));
    const Flat fromCircle = closing - offset * rate;
    const Floats fromCircleSquared = dot(fromCircle, fromCircle);
    const Floats ahead = dot(fromCircle, offset);
    const Mask atCircle =
        either(touching, both(ahead<all(0.F), ahead * ahead> reach * reach * fromCircleSquared));

    // The way out is from the circle's middle, or else at right angles to the nearer side.
    const Floats root = hn::Sqrt(pick(atCircle, fromCircleSquared, clear));
    const Floats side = pick(cross(offset, fromCircle) >= all(0.F), root, hn::Neg(root));
    const Flat outward = pick(atCircle, fromCircle, rightOf(offset) * side - offset * reach);
    const Flat normal = outward * (all(1.F) / atLeastTiny(pick(atCircle, root, squared)));
    const Floats needed = pick(atCircle, reach * rate - root, hn::Neg(dot(closing, normal)));
    return {normal, dot(velocity, normal) + share * needed};
}

/// The velocity nearest to `wish` within `topSpeed` and the limits, by an incremental linear
/// program. Limits come most urgent first: one that contradicts those before it is eased until it
/// does not, so walls and the nearest neighbours always win.
HWY_INLINE Flat nearestAllowed(Flat wish, Floats topSpeed, std::span<Limit> limits) {
    constexpr float parallel = 1e-5F;
    Flat best = noLongerThan(wish, topSpeed);
    for (std::size_t i = 0; i < limits.size(); ++i) {
        Limit& limit = limits[i];
        const Floats reached = dot(limit.normal, best);
        const Mask broken = reached < limit.least;
        if (!any(broken)) {
            continue;
        }
        // The new best lies on this limit's edge, between where the others cut it.
        const Floats least = hn::Min(limit.least, topSpeed);
        const Flat origin = limit.normal * least;
        const Flat along = rightOf(limit.normal);
        Floats high = hn::Sqrt(hn::Max(topSpeed * topSpeed - least * least, all(0.F)));
        Floats low = hn::Neg(high);
        for (const Limit& earlier : limits.first(i)) {
            const Floats slope = dot(earlier.normal, along);
            const Mask falls = slope < all(0.F);
            const Floats steady =
                pick(falls, hn::Min(slope, all(-parallel)), hn::Max(slope, all(parallel)));
            const Floats cut = (earlier.least - dot(earlier.normal, origin)) / steady;
            high = pick(falls, hn::Min(high, cut), high);
            low = pick(falls, low, hn::Max(low, cut));
        }
        const Mask possible = low <= high;
        best =
            pick(both(broken, possible), origin + along * clamp(dot(along, wish), low, high), best);
        limit.least = pick(broken, pick(possible, least, reached), limit.least);
    }
    return best;
}

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

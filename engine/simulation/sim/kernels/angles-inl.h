// The trigonometry of core/maths.h, across lanes.

// Highway compiles this header once for each instruction set, so its guard flips.
#if defined(POPULACE_ANGLES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POPULACE_ANGLES_INL_H
#undef POPULACE_ANGLES_INL_H
#else
#define POPULACE_ANGLES_INL_H
#endif

#include "sim/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {

/// Unlike `copysign`, it takes both zeros for positive.
HWY_INLINE Floats signedLike(Floats size, Floats sign) {
    return pick(sign < all(0.F), hn::Neg(size), size);
}

/// For an angle that is less than a turn outside -pi to pi.
HWY_INLINE Floats wrapped(Floats angle) {
    return angle - only(angle > all(pi), all(2 * pi)) + only(angle < all(-pi), all(2 * pi));
}

/// `x` times a polynomial in its square.
template <std::size_t Count>
HWY_INLINE Floats oddSeries(Floats x, const std::array<float, Count>& terms) {
    Floats sum = all(terms.back());
#pragma GCC unroll 8
    for (std::size_t i = 2; i <= Count; ++i) {
        sum = all(terms[Count - i]) + x * x * sum;
    }
    return x * sum;
}

/// For a heading within -pi to pi.
HWY_INLINE Vec2Lanes direction(Floats heading) {
    const Floats size = hn::Abs(heading);
    return {oddSeries(signedLike(hn::Min(size, all(pi) - size), heading), sineTerms),
            oddSeries(all(pi / 2) - size, sineTerms)};
}

HWY_INLINE Floats headingOf(Vec2Lanes vector) {
    const Floats across = hn::Abs(vector.x);
    const Floats along = hn::Abs(vector.z);
    const Floats octant = oddSeries(
        hn::Min(across, along) / hn::Max(hn::Max(across, along), all(1e-30F)), arctangentTerms);
    const Floats quadrant = pick(across > along, all(pi / 2) - octant, octant);
    return signedLike(pick(vector.z < all(0.F), all(pi) - quadrant, quadrant), vector.x);
}

HWY_INLINE Floats turnBetween(Vec2Lanes from, Vec2Lanes to) {
    return headingOf({cross(to, from), dot(from, to)});
}

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

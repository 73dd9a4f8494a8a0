// The ground that a block's cones cover. It is for culling, so it errs on the wide side.

// Highway compiles this header once for each instruction set, so its guard flips.
#if defined(POPULACE_VIEW_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POPULACE_VIEW_INL_H
#undef POPULACE_VIEW_INL_H
#else
#define POPULACE_VIEW_INL_H
#endif

#include "sim/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {

struct ViewCones {
    Vec2Lanes place;
    Vec2Lanes axis;
    Floats sight;
    Floats cosine; ///< Of the half-angle, as is `sine`.
    Floats sine;
    Mask narrow; ///< Level, and less than half a circle. Any other is taken for a whole one.

    HWY_INLINE ViewCones(const Crowd& crowd, const Block& block)
        : place(block.load(crowd.x, crowd.z)), axis(block.load(crowd.lookX, crowd.lookZ)),
          sight(block.load(crowd.sight)), cosine(hn::Sqrt(hn::Abs(block.load(crowd.cone)))),
          sine(hn::Sqrt(hn::Max(all(1.F) - block.load(crowd.cone), all(0.F)))),
          narrow(both(block.load(crowd.cone) > all(0.F), block.load(crowd.lookY) == all(0.F))) {}

    /// Bounds the cones of the lanes in `mask`, and a circle round each.
    HWY_INLINE Area area(Mask mask, Floats radius) const {
        const auto reach = [&](Floats along, Floats across) HWY_ATTR {
            const Floats share = pick(both(narrow, along < cosine),
                                      along * cosine + hn::Abs(across) * sine, all(1.F));
            return hn::Max(sight * (share + all(0.002F)), radius) + all(0.01F);
        };
        return {{Block::least(mask, place.x - reach(hn::Neg(axis.x), axis.z)),
                 Block::least(mask, place.z - reach(hn::Neg(axis.z), axis.x))},
                {Block::greatest(mask, place.x + reach(axis.x, axis.z)),
                 Block::greatest(mask, place.z + reach(axis.z, axis.x))}};
    }

    /// The lanes whose cones a line between two points may enter.
    HWY_INLINE Mask mayIntersect(Vec2 from, Vec2 to) const {
        const Vec2Lanes start = all(from) - place;
        const Vec2Lanes end = all(to) - place;
        const Vec2 along = to - from;
        const Floats share = dot(start, all(along * (1 / std::max(lengthSquared(along), tiny))));
        const Vec2Lanes nearest = start - all(along) * clamp(share, all(-1.F), all(0.F));
        const auto beyond = [&](Vec2Lanes outward) HWY_ATTR {
            return hn::Min(dot(outward, start), dot(outward, end)) > all(0.F);
        };
        const Vec2Lanes back = axis * hn::Neg(sine);
        const Vec2Lanes aside = rightOf(axis) * cosine;
        const Mask outside =
            either(beyond(back), either(beyond(back + aside), beyond(back - aside)));
        return unless(dot(nearest, nearest) <= square(sight), both(narrow, outside));
    }
};

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

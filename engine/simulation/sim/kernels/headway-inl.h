// Headway: a walker keeps a time gap to whoever is ahead, so that speed falls with density.

// Highway compiles this header once for each instruction set, so its guard flips.
#if defined(POPULACE_HEADWAY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POPULACE_HEADWAY_INL_H
#undef POPULACE_HEADWAY_INL_H
#else
#define POPULACE_HEADWAY_INL_H
#endif

#include "sim/kernels/orca-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {

/// Finds how fast each lane may follow its leaders, one neighbour at a time. The constants are
/// fitted to the measurements in docs/validation.md.
class LeaderSearch {
public:
    HWY_INLINE LeaderSearch(const Crowd& crowd, const Block& block)
        : course_(block.load(crowd.courseX, crowd.courseZ)),
          perWidth_(all(0.25F) / block.load(crowd.radius)) {}

    /// Someone is ahead if it is so along the sum of both courses too, so that two never wait for
    /// each other.
    HWY_INLINE void add(const Encounter& met, Vec2Lanes theirCourse, Vec2Lanes theirVelocity) {
        const Floats ahead = dot(met.offset, course_);
        const Floats right = cross(course_, met.offset);
        const Floats agreement = dot(course_, theirCourse);
        const Floats squared = dot(met.offset, met.offset);
        const Mask isAhead =
            both(met.avoided, hn::Min(ahead, ahead + dot(met.offset, theirCourse)) > all(0.F));

        const Mask leads = both(isAhead, agreement > all(sameWay));
        const Floats pullsAway = hn::Max(hn::Neg(dot(met.relativeVelocity, theirCourse)), all(0.F));
        const Floats offLine = hn::Max(hn::Abs(right) - all(inLine), all(0.F));
        const Floats spacing =
            ahead + offLine * all(perMetreOffLine) + pullsAway * all(anticipation);
        spacing_ = pick(leads, hn::Min(spacing_, spacing), spacing_);
        crowding_ = plusWhere(leads, crowding_, fallOff(squared, square(crowdingRange)));
        veer_ = plusWhere(leads, veer_,
                          fallOff(ahead, veerRange) * fallOff(hn::Abs(right), veerWidth) *
                              clamp(right * all(-10.F), all(-1.F), all(1.F)));

        // The gap between the bodies is right only where it is small, but needs no square root.
        const Mask blocks = both(both(isAhead, hn::Abs(right) < met.combinedRadius * all(0.9F)),
                                 both(agreement > all(converging), hn::Abs(agreement) > all(0.F)));
        const Floats gap = (squared - square(met.combinedRadius)) * perWidth_;
        const Floats pace = hn::Max(dot(theirVelocity, theirCourse), all(0.F));
        const Floats closing = pace * all(1.8F) + (gap - all(standingGap)) * all(2.F);
        closing_ = pick(blocks, hn::Min(closing_, closing), closing_);
    }

    /// In single file, the spacing is the standing spacing plus the time gap at this speed. A time
    /// gap of zero sets no limit.
    HWY_INLINE Floats speedLimit(Floats timeGap, Floats radius) const {
        const Floats longer = hn::Max(crowding_ - all(freeCrowding), all(0.F)) * all(perCrowding);
        const Floats free = spacing_ - hn::Min(radius + radius, all(standingSpacing));
        const Floats following =
            hn::Max(free / atLeastTiny(timeGap + timeGap * longer), all(creep));
        return pick(timeGap > all(0.F), clamp(closing_, all(0.F), following), all(unlimited));
    }

    /// How far to its right it should veer, to walk between its leaders and not behind one.
    HWY_INLINE Floats veer() const { return veer_ * all(0.7F); }

private:
    static constexpr float unlimited = 100;
    // Cosines between two courses. A time gap is kept to one who goes the same way, and only a
    // little room to one who converges, as at a door.
    static constexpr float sameWay = 0.7F;
    static constexpr float converging = -0.5F;
    /// A leader who is further off the line than this counts as further ahead.
    static constexpr float inLine = 0.12F;
    static constexpr float perMetreOffLine = 7;
    /// One who is pulling away counts as where it will be in this many seconds. That is why more
    /// people pass a door than a corridor of the same width.
    static constexpr float anticipation = 1.8F;
    static constexpr float standingSpacing = 0.34F;
    static constexpr float creep = 0.15F;
    /// A queue that stops leaves this much between bodies, so that there is room to make way.
    static constexpr float standingGap = 0.2F;
    // Several leaders close by lengthen the time gap.
    static constexpr float crowdingRange = 1.2F;
    static constexpr float freeCrowding = 0.3F;
    static constexpr float perCrowding = 0.65F;
    static constexpr float veerRange = 2;
    static constexpr float veerWidth = 0.6F;

    /// From one at zero, down to zero at `range`.
    static HWY_INLINE Floats fallOff(Floats value, float range) {
        return hn::Max(all(1.F) - value * all(1 / range), all(0.F));
    }

    Vec2Lanes course_;
    Floats perWidth_;
    Floats spacing_ = all(unlimited);
    Floats closing_ = all(unlimited);
    Floats crowding_ = all(0.F);
    Floats veer_ = all(0.F);
};

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

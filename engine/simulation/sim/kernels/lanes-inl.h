// Highway compiles this header once for each instruction set, so its guard flips.
#if defined(POPULACE_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POPULACE_LANES_INL_H
#undef POPULACE_LANES_INL_H
#else
#define POPULACE_LANES_INL_H
#endif

#include "sim/crowd.h"

#include <hwy/highway.h>

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, maxLanes> floats;
constexpr hn::RebindToSigned<decltype(floats)> ints;
constexpr hn::RebindToUnsigned<decltype(floats)> naturals;
constexpr auto lanes = static_cast<std::uint32_t>(hn::MaxLanes(floats));

using Floats = hn::Vec<decltype(floats)>;
using Ints = hn::Vec<decltype(ints)>;
using Mask = hn::Mask<decltype(floats)>;

HWY_INLINE Floats all(float value) {
    return hn::Set(floats, value);
}
HWY_INLINE Ints all(std::int32_t value) {
    return hn::Set(ints, value);
}
HWY_INLINE Mask none() {
    return hn::MaskFromVec(hn::Zero(floats));
}
HWY_INLINE Mask both(Mask a, Mask b) {
#if HWY_TARGET == HWY_AVX3
    // The compiler folds a plain `&` into the preceding comparison, but not Highway's `And`.
    return {static_cast<decltype(a.raw)>(a.raw & b.raw)};
#else
    return hn::And(a, b);
#endif
}
HWY_INLINE Mask either(Mask a, Mask b) {
    return hn::Or(a, b);
}
HWY_INLINE Mask unless(Mask kept, Mask exception) {
    return hn::AndNot(exception, kept);
}
HWY_INLINE Mask equal(Ints a, Ints b) {
    return hn::RebindMask(floats, a == b);
}
HWY_INLINE bool any(Mask mask) {
    return !hn::AllFalse(floats, mask);
}
HWY_INLINE Floats pick(Mask mask, Floats yes, Floats no) {
    return hn::IfThenElse(mask, yes, no);
}
HWY_INLINE Floats only(Mask mask, Floats value) {
    return hn::IfThenElseZero(mask, value);
}
/// Adds in the lanes of `mask`. Either form is one step on the processors that it is used for.
HWY_INLINE Floats plusWhere(Mask mask, Floats sum, Floats more) {
    return HWY_TARGET == HWY_AVX3 ? pick(mask, sum + more, sum) : sum + only(mask, more);
}
HWY_INLINE Ints plusOneWhere(Mask mask, Ints count) {
    const auto where = hn::RebindMask(ints, mask);
    return HWY_TARGET == HWY_AVX3 ? hn::IfThenElse(where, count + all(1), count)
                                  : count - hn::VecFromMask(ints, where);
}
HWY_INLINE Floats clamp(Floats value, Floats low, Floats high) {
    return hn::Min(hn::Max(value, low), high);
}
using populace::square;
HWY_INLINE Floats square(Floats value) {
    return value * value;
}
/// Instruction sets differ in which zero a minimum returns. This makes either one positive.
HWY_INLINE Floats canonicalZero(Floats value) {
    return value + all(0.F);
}
/// Keeps a divisor from zero.
HWY_INLINE Floats atLeastTiny(Floats value) {
    return hn::Max(value, all(tiny));
}

/// One bit for each lane, the first lowest.
HWY_INLINE std::uint32_t bitsOf(Mask mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(floats, mask, bytes.data());
    return std::bit_cast<std::array<std::uint16_t, 4>>(bytes).front();
}

HWY_INLINE std::uint32_t takeLowestLane(std::uint32_t& bits) {
    const auto lane = static_cast<std::uint32_t>(std::countr_zero(bits));
    bits &= bits - 1;
    return lane;
}

/// A vector on the ground, in each lane.
struct Vec2Lanes {
    Floats x;
    Floats z;
};

HWY_INLINE Vec2Lanes all(Vec2 value) {
    return {all(value.x), all(value.y)};
}
HWY_INLINE Vec2Lanes operator+(Vec2Lanes a, Vec2Lanes b) {
    return {a.x + b.x, a.z + b.z};
}
HWY_INLINE Vec2Lanes operator-(Vec2Lanes a, Vec2Lanes b) {
    return {a.x - b.x, a.z - b.z};
}
HWY_INLINE Vec2Lanes operator*(Vec2Lanes a, Floats scale) {
    return {a.x * scale, a.z * scale};
}
HWY_INLINE Floats dot(Vec2Lanes a, Vec2Lanes b) {
    return a.x * b.x + a.z * b.z;
}
HWY_INLINE Floats cross(Vec2Lanes a, Vec2Lanes b) {
    return a.x * b.z - a.z * b.x;
}
HWY_INLINE Vec2Lanes rightOf(Vec2Lanes a) {
    return {hn::Neg(a.z), a.x};
}
HWY_INLINE Vec2Lanes pick(Mask mask, Vec2Lanes yes, Vec2Lanes no) {
    return {pick(mask, yes.x, no.x), pick(mask, yes.z, no.z)};
}
HWY_INLINE Vec2Lanes only(Mask mask, Vec2Lanes a) {
    return {only(mask, a.x), only(mask, a.z)};
}

HWY_INLINE Vec2Lanes plusWhere(Mask mask, Vec2Lanes sum, Vec2Lanes more) {
    return {plusWhere(mask, sum.x, more.x), plusWhere(mask, sum.z, more.z)};
}

/// A vector in space, in each lane.
struct Vec3Lanes {
    Vec2Lanes flat;
    Floats y;
};

HWY_INLINE Vec3Lanes all(const Vec3& value) {
    return {all(onGround(value)), all(value.y)};
}
HWY_INLINE Vec3Lanes operator+(Vec3Lanes a, Vec3Lanes b) {
    return {a.flat + b.flat, a.y + b.y};
}
HWY_INLINE Vec3Lanes operator-(Vec3Lanes a, Vec3Lanes b) {
    return {a.flat - b.flat, a.y - b.y};
}
HWY_INLINE Vec3Lanes operator*(Vec3Lanes a, Floats scale) {
    return {a.flat * scale, a.y * scale};
}
HWY_INLINE Floats dot(Vec3Lanes a, Vec3Lanes b) {
    return dot(a.flat, b.flat) + a.y * b.y;
}
HWY_INLINE Vec3Lanes pick(Mask mask, Vec3Lanes yes, Vec3Lanes no) {
    return {pick(mask, yes.flat, no.flat), pick(mask, yes.y, no.y)};
}
HWY_INLINE Vec3Lanes only(Mask mask, Vec3Lanes a) {
    return {only(mask, a.flat), only(mask, a.y)};
}

HWY_INLINE Vec3Lanes plusWhere(Mask mask, Vec3Lanes sum, Vec3Lanes more) {
    return {plusWhere(mask, sum.flat, more.flat), plusWhere(mask, sum.y, more.y)};
}

/// Lets one kernel serve both a level crowd, with `Vec2Lanes`, and any other.
template <class Vector>
HWY_INLINE Vector as(Vec3Lanes a) {
    if constexpr (std::is_same_v<Vector, Vec2Lanes>) {
        return a.flat;
    } else {
        return a;
    }
}
HWY_INLINE Vec3Lanes inSpace(Vec3Lanes a) {
    return a;
}
HWY_INLINE Vec3Lanes inSpace(Vec2Lanes a) {
    return {a, all(0.F)};
}

template <class Vector>
HWY_INLINE Floats length(Vector a) {
    return hn::Sqrt(dot(a, a));
}

template <class Vector>
HWY_INLINE Vector noLongerThan(Vector a, Floats limit) {
    return a * hn::Min(limit / atLeastTiny(length(a)), all(1.F));
}

/// Whether an offset lies within a cone, by the same test as `look`.
template <class Vector>
HWY_INLINE Mask isInCone(Vector offset, Floats squared, Vector axis, Floats cone) {
    const Floats ahead = dot(offset, axis);
    return ahead * hn::Abs(ahead) >= cone * squared;
}

/// The slots that share one vector: as many as it has lanes, or what is left of a strip.
struct Block {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    static Block from(std::uint32_t first, SlotRange strip) {
        return {first, std::min(lanes, strip.end - first)};
    }

    HWY_INLINE bool full() const { return lanes == 1 || count == lanes; }
    HWY_INLINE Mask used() const { return hn::FirstN(floats, count); }
    HWY_INLINE Ints slots() const { return hn::Iota(ints, static_cast<std::int32_t>(first)); }
    HWY_INLINE Floats load(const Crowd::Floats& column) const {
        return hn::LoadU(floats, &column[first]);
    }
    HWY_INLINE Ints load(const Crowd::Ints& column) const {
        return hn::LoadU(ints, &column[first]);
    }
    HWY_INLINE Vec2Lanes load(const Crowd::Floats& x, const Crowd::Floats& z) const {
        return {load(x), load(z)};
    }
    HWY_INLINE Vec3Lanes load(const Crowd::Floats& x, const Crowd::Floats& y,
                              const Crowd::Floats& z) const {
        return {load(x, z), load(y)};
    }

    HWY_INLINE Mask walks(const Crowd& crowd) const { return equal(load(crowd.airborne), all(0)); }
    /// How far above or below a lane its flockmates may be.
    HWY_INLINE Floats flockHeight(const Crowd& crowd) const {
        return pick(walks(crowd), all(floorSeparation), all(1e6F));
    }
    HWY_INLINE Mask inMode(const Crowd& crowd, Mode mode) const {
        return both(used(), equal(load(crowd.mode), all(static_cast<std::int32_t>(mode))));
    }

    /// The lanes whose turn it is for something that is done once in `period` ticks. Bands of the
    /// ground take turns, since turns by id would leave no block without a lane that is due.
    HWY_INLINE Mask isDue(const Crowd& crowd, Tick tick, Tick period) const {
        constexpr float beyondAnyGround =
            1e4F; // Keeps the band positive, so that it is rounded down.
        const Ints turn =
            hn::ConvertTo(ints, load(crowd.z) * all(1 / bandDepth) + all(beyondAnyGround)) +
            all(tick % period);
        const Ints periods = hn::ConvertTo(ints, (hn::ConvertTo(floats, turn) + all(0.5F)) *
                                                     all(1 / static_cast<float>(period)));
        return equal(turn, periods * all(period));
    }

    HWY_INLINE void store(Floats value, Crowd::Floats& column) const {
        put(canonicalZero(value), floats, &column[first]);
    }
    HWY_INLINE void store(Ints value, Crowd::Ints& column) const {
        put(value, ints, &column[first]);
    }
    HWY_INLINE void store(Vec2Lanes value, Crowd::Floats& x, Crowd::Floats& z) const {
        store(value.x, x);
        store(value.z, z);
    }
    HWY_INLINE void store(Vec3Lanes value, Crowd::Floats& x, Crowd::Floats& y,
                          Crowd::Floats& z) const {
        store(value.flat, x, z);
        store(value.y, y);
    }

    /// Leaves the slots past the block alone, since another thread may own them.
    template <class Tag>
    HWY_INLINE void put(hn::Vec<Tag> value, Tag tag, hn::TFromD<Tag>* slots) const {
        if (HWY_LIKELY(full())) {
            hn::StoreU(value, tag, slots);
        } else {
            std::array<hn::TFromD<Tag>, lanes> whole{};
            hn::StoreU(value, tag, whole.data());
            std::copy_n(whole.begin(), count, slots);
        }
    }

    /// The area that the lanes in `mask` stand in.
    HWY_INLINE Area areaOf(const Crowd& crowd, Mask mask) const {
        const Vec2Lanes place = load(crowd.x, crowd.z);
        return {{least(mask, place.x), least(mask, place.z)},
                {greatest(mask, place.x), greatest(mask, place.z)}};
    }

    /// The grid's layers that reach from `below` under the lanes' feet to `above` over them.
    HWY_INLINE LayerRange layersNear(const Crowd& crowd, Mask mask, Floats below,
                                     Floats above) const {
        constexpr float slack = 0.01F;
        return crowd.storeys.count() == 1
                   ? LayerRange()
                   : crowd.storeys.layersIn({least(mask, load(crowd.y) - below) - slack,
                                             greatest(mask, load(crowd.y) + above) + slack});
    }

    static HWY_INLINE float least(Mask mask, Floats value) {
        return hn::GetLane(hn::MinOfLanes(floats, pick(mask, value, all(1e30F))));
    }
    static HWY_INLINE float greatest(Mask mask, Floats value) {
        return -least(mask, hn::Neg(value));
    }
};

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

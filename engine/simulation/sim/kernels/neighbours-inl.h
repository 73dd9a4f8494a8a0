// The nearest neighbours of each lane of a block.

// Highway compiles this header once for each instruction set, so its guard flips.
#if defined(POPULACE_NEIGHBOURS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POPULACE_NEIGHBOURS_INL_H
#undef POPULACE_NEIGHBOURS_INL_H
#else
#define POPULACE_NEIGHBOURS_INL_H
#endif

#include "sim/kernels/lanes-inl.h"

#include <utility>

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {

constexpr std::size_t maxNeighbours = 10;
constexpr float neighbourRange = 5;

/// A neighbour's key has its distance in the high bits and its slot in the low ones, so that the
/// least keys are the nearest, and ties go the same way at every width.
using Keys = hn::Vec<decltype(naturals)>;
/// Nearest first.
using Neighbours = std::array<Keys, maxNeighbours>;

constexpr int slotBits = 20;
constexpr float stepsPerSquareMetre = 64;
constexpr float outOfRange = stepsPerSquareMetre * populace::square(neighbourRange);
static_assert(outOfRange < 2040, "no key, read as a float, may be infinite");
static_assert(maxAgents + maxVisitors < 1U << slotBits);

HWY_INLINE Ints slotOf(Keys key) {
    return hn::And(hn::BitCast(ints, key), all((1 << slotBits) - 1));
}

HWY_INLINE Mask isNearerThan(Keys key, float steps) {
    return hn::RebindMask(floats, hn::BitCast(ints, hn::ShiftRight<slotBits>(key)) <
                                      all(static_cast<std::int32_t>(steps)));
}

HWY_INLINE Keys nearer(Keys a, Keys b) {
    return hn::Min(a, b);
}

/// Keys are in the same order as floats. With 512 bits, Intel is twice as fast at comparing floats
/// and AMD at whole numbers, so half of the work is given to each.
HWY_INLINE Keys further(Keys a, Keys b) {
    return HWY_TARGET == HWY_AVX3
               ? hn::BitCast(naturals, hn::Max(hn::BitCast(floats, a), hn::BitCast(floats, b)))
               : hn::Max(a, b);
}

class NeighbourSearch {
public:
    /// `tallest` is the greatest stature in the crowd.
    NeighbourSearch(const Crowd& crowd, float tallest) : crowd_(crowd), tallest_(tallest) {}

    HWY_INLINE const Neighbours& find(const Block& block, const Area& area) {
        // In a dense crowd the nearest are very near, so a short search usually finds them all.
        constexpr float denseThreshold = 150;
        const LayerRange layers = block.layersNear(crowd_, block.used(), all(tallest_ + airGap),
                                                   block.load(crowd_.stature) + all(airGap));
        crowd_.grid.rangesNear(area, neighbourRange, runs_, layers);
        float candidates = 0;
        for (const SlotRange run : runs_) {
            candidates += static_cast<float>(run.end - run.begin);
        }
        if (candidates > denseThreshold) {
            const float share = denseThreshold / 2 / candidates;
            crowd_.grid.rangesNear(area, neighbourRange * std::sqrt(share), runs_, layers);
            search(block);
            if (!any(unless(block.used(), isNearerThan(nearest_.back(), share * outOfRange - 1)))) {
                return nearest_;
            }
            crowd_.grid.rangesNear(area, neighbourRange, runs_, layers);
        }
        search(block);
        return nearest_;
    }

private:
    /// Bodies with this much air between the top of one and the bottom of the other pass freely.
    static constexpr float airGap = 0.3F;
    static constexpr std::size_t batch = 8;
    using Swap = std::array<std::size_t, 2>;
    // Sorting networks: Batcher's for any eight, and one for ten that rise and then fall.
    static constexpr std::array<Swap, 19> sortEight{{{0, 1},
                                                     {2, 3},
                                                     {4, 5},
                                                     {6, 7},
                                                     {0, 2},
                                                     {1, 3},
                                                     {4, 6},
                                                     {5, 7},
                                                     {1, 2},
                                                     {5, 6},
                                                     {0, 4},
                                                     {1, 5},
                                                     {2, 6},
                                                     {3, 7},
                                                     {2, 4},
                                                     {3, 5},
                                                     {1, 2},
                                                     {3, 4},
                                                     {5, 6}}};
    static constexpr std::array<Swap, 15> bitonicTen{{{0, 8},
                                                      {1, 9},
                                                      {2, 6},
                                                      {3, 7},
                                                      {4, 8},
                                                      {5, 9},
                                                      {2, 4},
                                                      {3, 5},
                                                      {6, 8},
                                                      {7, 9},
                                                      {0, 1},
                                                      {2, 3},
                                                      {4, 5},
                                                      {6, 7},
                                                      {8, 9}}};

    template <std::size_t Count>
    static HWY_INLINE void sortBy(const std::array<Swap, Count>& network, Keys* keys) {
#pragma GCC unroll 19
        for (const Swap& swap : network) {
            const Keys low = nearer(keys[swap[0]], keys[swap[1]]);
            keys[swap[1]] = further(keys[swap[0]], keys[swap[1]]);
            keys[swap[0]] = low;
        }
    }

    static HWY_INLINE Keys noNeighbour() {
        return hn::Set(naturals, static_cast<std::uint32_t>(outOfRange) << slotBits);
    }

    HWY_NOINLINE void search(const Block& block) {
        nearest_.fill(noNeighbour());
        std::size_t waiting = 0;
        for (SlotRange run : runs_) {
            while (run.begin < run.end) {
                const auto count = static_cast<std::uint32_t>(
                    std::min<std::size_t>(run.end - run.begin, keys_.size() - waiting));
                const SlotRange piece{run.begin, run.begin + count};
                (crowd_.level ? writeKeys<true>(block, piece, &keys_[waiting])
                              : writeKeys<false>(block, piece, &keys_[waiting]));
                excludeSelf(block, piece, &keys_[waiting]);
                run.begin += count;
                waiting += count;
                if (waiting == keys_.size()) {
                    keepNearest(std::exchange(waiting, 0));
                }
            }
        }
        for (; waiting % batch != 0; ++waiting) {
            keys_[waiting] = noNeighbour();
        }
        keepNearest(waiting);
    }

    template <bool Level>
    HWY_INLINE void writeKeys(const Block& block, SlotRange run, Keys* keys) const {
        // Walkers need no air between them, since a floor is between them.
        const Floats clearance = pick(block.walks(crowd_), all(0.F), all(airGap));
        const Vec2Lanes place = block.load(crowd_.x, crowd_.z);
        const Floats below = block.load(crowd_.y) - clearance;
        const Floats above = block.load(crowd_.y) + block.load(crowd_.stature) + clearance;
        const float* x = crowd_.x.data();
        const float* z = crowd_.z.data();
        Ints slot = all(static_cast<std::int32_t>(run.begin));
        for (std::size_t other = run.begin; other < run.end; ++other, slot += all(1)) {
            const Vec2Lanes offset = Vec2Lanes{all(x[other]), all(z[other])} - place;
            // Adding 2^23 steps leaves the integer in the float's low bits, which is faster than a
            // conversion.
            const Ints steps =
                hn::BitCast(ints, hn::Min(dot(offset, offset), all(square(neighbourRange))) +
                                      all(0x1p23F / stepsPerSquareMetre));
            Keys key = hn::BitCast(naturals, hn::Or(hn::ShiftLeft<slotBits>(steps), slot));
            if constexpr (!Level) {
                const Mask passes = either(all(crowd_.y[other]) >= above,
                                           all(crowd_.y[other] + crowd_.stature[other]) <= below);
                key = exclude(passes, key);
            }
            keys[other - run.begin] = key;
        }
    }

    static HWY_INLINE Keys exclude(Mask mask, Keys key) {
        return hn::IfThenElse(hn::RebindMask(naturals, mask), noNeighbour(), key);
    }

    /// Nobody is its own neighbour.
    static HWY_INLINE void excludeSelf(const Block& block, SlotRange run, Keys* keys) {
        const std::uint32_t end = std::min(run.end, block.first + block.count);
        for (std::uint32_t own = std::max(run.begin, block.first); own < end; ++own) {
            Keys& key = keys[own - run.begin];
            key = exclude(equal(block.slots(), all(static_cast<std::int32_t>(own))), key);
        }
    }

    /// Sorts each batch of keys, and merges it in. That takes half the steps of one at a time.
    HWY_NOINLINE void keepNearest(std::size_t count) {
        Neighbours kept; // In registers, so long as every loop over it is unrolled.
        copy<maxNeighbours>(nearest_.data(), kept.data());
        for (std::size_t first = 0; first < count; first += batch) {
            std::array<Keys, batch> fresh;
            copy<batch>(&keys_[first], fresh.data());
            sortBy(sortEight, fresh.data());
#pragma GCC unroll 8
            for (std::size_t i = 0; i < batch; ++i) {
                kept[maxNeighbours - 1 - i] = nearer(kept[maxNeighbours - 1 - i], fresh[i]);
            }
            sortBy(bitonicTen, kept.data());
        }
        copy<maxNeighbours>(kept.data(), nearest_.data());
    }

    template <std::size_t Count>
    static HWY_INLINE void copy(const Keys* from, Keys* to) {
#pragma GCC unroll 10
        for (std::size_t i = 0; i < Count; ++i) {
            to[i] = from[i];
        }
    }

    Neighbours nearest_;
    std::array<Keys, 16 * batch> keys_;
    const Crowd& crowd_;
    float tallest_;
    std::vector<SlotRange> runs_;
};

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/notice.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

/// `testSight` makes the exact test, so this filter is slightly wider than any rounding error.
constexpr float tolerance = 0.001F;

void noticeInStrip(const Crowd& crowd, const FeelingTargets& targets, SlotRange strip,
                   std::vector<IndexPair>& candidates) {
    std::vector<SlotRange> runs;
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        const Ints interest = block.load(crowd.tagMask);
        const Mask interested = unless(block.used(), equal(interest, all(0)));
        if (!any(interested)) {
            continue;
        }
        const Floats sight = block.load(crowd.sight) + all(tolerance);
        targets.grid.rangesNear(block.areaOf(crowd, interested), Block::greatest(interested, sight),
                                runs);

        const Vec3Lanes place = block.load(crowd.x, crowd.y, crowd.z);
        const Vec3Lanes axis = block.load(crowd.lookX, crowd.lookY, crowd.lookZ);
        const Floats cone = block.load(crowd.cone) - all(tolerance);
        for (const SlotRange run : runs) {
            for (std::uint32_t other = run.begin; other < run.end; ++other) {
                const Vec3Lanes offset = all(targets.positions[other]) - place;
                const Floats squared = dot(offset, offset);
                const Ints shared =
                    hn::And(interest, all(static_cast<std::int32_t>(targets.tags[other])));
                const Mask inView =
                    both(squared <= sight * sight, isInCone(offset, squared, axis, cone));
                for (auto bits = bitsOf(unless(both(interested, inView), equal(shared, all(0))));
                     bits != 0;) {
                    candidates.push_back(
                        {first + takeLowestLane(bits), targets.grid.owners()[other]});
                }
            }
        }
    }
}

} // namespace
} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace populace {

HWY_EXPORT(noticeInStrip);

void findFeelingCandidates(const Crowd& crowd, const FeelingTargets& targets, std::uint32_t strip,
                           std::vector<IndexPair>& candidates) {
    HWY_DYNAMIC_DISPATCH(noticeInStrip)(crowd, targets, crowd.grid.strip(strip), candidates);
}

} // namespace populace
#endif

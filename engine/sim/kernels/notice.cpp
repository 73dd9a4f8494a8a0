#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/notice.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

/// `look` has the last word, so this sieve is a little wider than any rounding of it.
constexpr float generosity = 0.001F;

void noticeInStrip(const Crowd& crowd, const Notables& notables, Run strip,
                   std::vector<Pair>& glimpses) {
    std::vector<Run> runs;
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        const Ints interest = block.load(crowd.interest);
        const Mask interested = unless(block.used(), equal(interest, all(0)));
        if (!any(interested)) {
            continue;
        }
        const Floats sight = block.load(crowd.sight) + all(generosity);
        notables.grid.runsNear(block.areaOf(crowd, interested), Block::greatest(interested, sight),
                               runs);

        const Spatial place = block.load(crowd.x, crowd.y, crowd.z);
        const Spatial axis = block.load(crowd.lookX, crowd.lookY, crowd.lookZ);
        const Floats cone = block.load(crowd.cone) - all(generosity);
        for (const Run run : runs) {
            for (std::uint32_t other = run.begin; other < run.end; ++other) {
                const Spatial offset = all(notables.positions[other]) - place;
                const Floats squared = dot(offset, offset);
                const Ints shared =
                    hn::And(interest, all(static_cast<std::int32_t>(notables.badges[other])));
                const Mask inView =
                    both(squared <= sight * sight, isInCone(offset, squared, axis, cone));
                for (auto bits = bitsOf(unless(both(interested, inView), equal(shared, all(0))));
                     bits != 0;) {
                    glimpses.push_back(
                        {first + takeLowestLane(bits), notables.grid.owners()[other]});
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

void notice(const Crowd& crowd, const Notables& notables, std::uint32_t strip,
            std::vector<Pair>& glimpses) {
    HWY_DYNAMIC_DISPATCH(noticeInStrip)(crowd, notables, crowd.grid.strip(strip), glimpses);
}

} // namespace populace
#endif

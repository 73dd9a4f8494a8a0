#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/avoid.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/orca-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

constexpr std::size_t mostNeighbours = 10;
constexpr float neighbourRange = 5;
/// Bodies with this much air between the top of one and the bottom of the other pass freely.
constexpr float headway = 0.3F;
constexpr std::size_t mostBarriers = 4;
/// A body heads for a barrier no faster than would reach it in this many seconds.
constexpr float barrierHorizon = 0.5F;
constexpr float farAway = 1e6F;

// A neighbour's key has its distance in the high bits and its slot in the low ones, so that the
// least keys are the nearest, and ties go the same way at every width.
constexpr int slotBits = 20;
constexpr std::int32_t noNeighbour = INT32_MAX;
constexpr float stepsPerSquareMetre = 2046 / square(neighbourRange);
static_assert(mostAgents + mostVisitors < 1U << slotBits);

using Neighbours = std::array<Ints, mostNeighbours>;

/// The keys of each lane's nearest neighbours, nearest first.
HWY_INLINE Neighbours findNeighbours(const Crowd& crowd, const Block& block,
                                     std::span<const Run> runs) {
    const Flat place = block.load(crowd.x, crowd.z);
    const Floats below = block.load(crowd.y) - all(headway);
    const Floats above = block.load(crowd.y) + block.load(crowd.stature) + all(headway);
    Neighbours nearest;
    nearest.fill(all(noNeighbour));
    for (const Run run : runs) {
        for (std::uint32_t other = run.begin; other < run.end; ++other) {
            const Ints slot = all(static_cast<std::int32_t>(other));
            const Flat offset = all(crowd.placeOf(other)) - place;
            const Floats squared = dot(offset, offset);
            const Mask level = both(all(crowd.y[other]) < above,
                                    all(crowd.y[other] + crowd.stature[other]) > below);
            const Mask counts = unless(both(squared < all(square(neighbourRange)), level),
                                       equal(slot, block.slots()));
            const Ints steps =
                hn::ConvertTo(ints, only(counts, squared * all(stepsPerSquareMetre)));
            Ints key =
                hn::IfThenElse(hn::RebindMask(ints, counts),
                               hn::Or(hn::ShiftLeft<slotBits>(steps), slot), all(noNeighbour));
#pragma GCC unroll 10
            for (Ints& kept : nearest) {
                const Ints further = hn::Max(kept, key);
                kept = hn::Min(kept, key);
                key = further;
            }
        }
    }
    return nearest;
}

/// Notes the neighbours that are near enough to be touched in this tick.
HWY_INLINE void noteClose(const Block& block, Mask mask, Ints slots, std::vector<Pair>& close) {
    std::array<std::int32_t, lanes> others{};
    hn::StoreU(slots, ints, others.data());
    for (auto bits = bitsOf(mask); bits != 0;) {
        const std::uint32_t lane = takeLowestLane(bits);
        close.push_back({block.first + lane, static_cast<std::uint32_t>(others.at(lane))});
    }
}

HWY_INLINE Limit* limitByNeighbours(const Crowd& crowd, const Block& block,
                                    const Neighbours& nearest, Limit* limits,
                                    std::vector<Pair>& close) {
    const Flat place = block.load(crowd.x, crowd.z);
    const Flat velocity = block.load(crowd.velocityX, crowd.velocityZ);
    // Of two that close a gap, the faster is sure to note the other.
    const Floats stride = block.load(crowd.topSpeed) * all(2 * tickSeconds);
    for (const Ints key : nearest) {
        const Mask found = unless(block.used(), equal(key, all(noNeighbour)));
        if (!any(found)) {
            break;
        }
        const Ints slot =
            hn::IfThenElseZero(hn::RebindMask(ints, found), hn::And(key, all((1 << slotBits) - 1)));
        const auto theirs = [&](const Crowd::Floats& column)
                                HWY_ATTR { return hn::GatherIndex(floats, column.data(), slot); };
        const Flat offset = Flat{theirs(crowd.x), theirs(crowd.z)} - place;
        const Flat closing = velocity - Flat{theirs(crowd.velocityX), theirs(crowd.velocityZ)};
        const Floats reach = block.load(crowd.radius) + theirs(crowd.radius);
        *limits++ = only(unless(found, equal(slot, block.load(crowd.courted))),
                         limitFor(velocity, offset, closing, reach, theirs(crowd.burden)));

        const Mask mayTouch =
            both(found, dot(offset, offset) < (reach + stride) * (reach + stride));
        if (any(mayTouch)) {
            noteClose(block, mayTouch, slot, close);
        }
    }
    return limits;
}

/// The way from a barrier to each lane, and the gap between them.
struct Clearance {
    Flat away;
    Floats gap;
};

HWY_INLINE Clearance clearanceOf(const Crowd& crowd, const Block& block, const Barrier& barrier) {
    const Vec2 along = barrier.to - barrier.from;
    const Flat offset = block.load(crowd.x, crowd.z) - all(barrier.from);
    const Floats share =
        clamp(dot(offset, all(along)) * all(1 / std::max(lengthSquared(along), tiny)), all(0.F),
              all(1.F));
    const Flat away = offset - all(along) * share;
    const Floats distance = length(away);
    const Floats gap = distance - all(barrier.radius) - block.load(crowd.radius);
    const Floats feet = block.load(crowd.y);
    const Mask level = both(all(barrier.top) > feet + all(Barrier::sole),
                            all(barrier.bottom) < feet + block.load(crowd.stature));
    const Mask matters = both(level, gap < block.load(crowd.topSpeed) * all(barrierHorizon));
    return {away * (all(1.F) / atLeastTiny(distance)), pick(matters, gap, all(farAway))};
}

HWY_INLINE Limit* limitByBarriers(Crowd& crowd, const Block& block, const Scenery& scenery,
                                  std::span<const std::uint32_t> barriers, Limit* limits) {
    std::array<Clearance, mostBarriers> nearest;
    nearest.fill({all(Vec2(0)), all(farAway)});
    for (const std::uint32_t index : barriers) {
        Clearance next = clearanceOf(crowd, block, scenery.barriers()[index]);
        for (std::size_t rank = 0; rank < mostBarriers && any(next.gap < all(farAway)); ++rank) {
            Clearance& kept = nearest.at(rank);
            const Mask nearer = next.gap < kept.gap;
            const Clearance further{pick(nearer, kept.away, next.away),
                                    hn::Max(kept.gap, next.gap)};
            kept = {pick(nearer, next.away, kept.away), hn::Min(kept.gap, next.gap)};
            next = further;
        }
    }
    block.store(nearest.front().gap, crowd.wallGap);
    for (const auto& [away, gap] : nearest) {
        const Mask found = gap < all(farAway);
        if (any(found)) {
            *limits++ = only(found, Limit{away, gap * all(-1 / barrierHorizon)});
        }
    }
    return limits;
}

void avoidInStrip(Crowd& crowd, const Scenery& scenery, Run strip, std::vector<Pair>& close) {
    std::vector<Run> runs;
    std::vector<std::uint32_t> barriers;
    std::array<Limit, mostBarriers + mostNeighbours> limits;
    close.clear();
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        const Area area = block.areaOf(crowd, block.used());
        const Floats topSpeed = block.load(crowd.topSpeed);
        const float wallReach = Block::greatest(block.used(), block.load(crowd.radius) +
                                                                  topSpeed * all(barrierHorizon));
        scenery.barriersNear(area.widened(wallReach + 0.01F), barriers);
        crowd.grid.runsNear(area, neighbourRange, runs);

        Limit* end = limitByBarriers(crowd, block, scenery, barriers, limits.data());
        end = limitByNeighbours(crowd, block, findNeighbours(crowd, block, runs), end, close);
        block.store(
            nearestAllowed(block.load(crowd.wishX, crowd.wishZ), topSpeed, {limits.data(), end}),
            crowd.safeX, crowd.safeZ);
    }
}

} // namespace
} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace populace {

HWY_EXPORT(avoidInStrip);

void avoid(Crowd& crowd, const Scenery& scenery, std::uint32_t strip) {
    HWY_DYNAMIC_DISPATCH(avoidInStrip)(crowd, scenery, crowd.grid.strip(strip), crowd.close[strip]);
}

} // namespace populace
#endif

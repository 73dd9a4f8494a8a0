#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/avoid.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/barriers-inl.h"
#include "sim/kernels/neighbours-inl.h"
#include "sim/kernels/orca-inl.h"
#include "sim/kernels/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

/// The neighbours of one rank, and the lanes that are near enough to touch theirs in this tick.
struct Rank {
    Indices slots;
    std::uint32_t mayTouch;
};

HWY_INLINE void noteClose(const Block& block, std::span<const Rank> ranks,
                          std::vector<IndexPair>& close) {
    for (const Rank& rank : ranks) {
        for (auto bits = rank.mayTouch; bits != 0;) {
            const std::uint32_t lane = takeLowestLane(bits);
            close.push_back({block.first + lane, rank.slots[lane]});
        }
    }
}

/// How far to its right an agent that walks along `forward` should veer, to pass one that comes
/// toward it. This is what sorts two streams into lanes before they meet.
HWY_INLINE Floats swerveFor(Vec2Lanes forward, Vec2Lanes offset, Vec2Lanes theirVelocity) {
    constexpr float strength = 0.7F; // For each m/s at which the other comes.
    constexpr float widest = 1.4F;   // One who will pass further off than this is ignored.
    constexpr float rightBias = 0.1F;
    const Floats aside = cross(forward, offset);
    const Floats side = clamp((aside - all(rightBias)) * all(3.F), all(-1.F), all(1.F));
    const Floats inLane =
        hn::Max(all(strength) - hn::Abs(aside) * all(strength / widest), all(0.F));
    return only(dot(offset, forward) > all(0.F),
                side * inLane * hn::Min(dot(theirVelocity, forward), all(0.F)));
}

/// Each constraint is a long dependency chain. Short loops let the processor overlap several.
HWY_INLINE HalfPlane* limitsFor(Vec2Lanes velocity, std::span<const Encounter> encounters,
                                HalfPlane* limits) {
    std::array<VelocityObstacle, maxNeighbours> obstacles;
    for (std::size_t rank = 0; rank < encounters.size(); ++rank) {
        computeVelocityObstacle(encounters[rank], obstacles[rank]);
    }
    for (std::size_t rank = 0; rank < encounters.size(); ++rank) {
        *limits++ = halfPlaneFor(velocity, encounters[rank], obstacles[rank]);
    }
    return limits;
}

/// Adds a constraint for each neighbour that is behind no wall, and bends the desired velocity away
/// from oncoming ones.
HWY_INLINE HalfPlane* limitByNeighbours(const Crowd& crowd, const Block& block,
                                        const Neighbours& nearest, const NearBarriers& barriers,
                                        Vec2Lanes& wish, HalfPlane* limits,
                                        std::vector<IndexPair>& close) {
    const Vec2Lanes forward = wish * (all(1.F) / atLeastTiny(length(wish)));
    Floats swerve = all(0.F);
    const Vec2Lanes place = block.load(crowd.x, crowd.z);
    const Vec2Lanes velocity = block.load(crowd.velocityX, crowd.velocityZ);
    // Of two that close a gap, the faster is sure to note the other.
    const Floats stride = block.load(crowd.topSpeed) * all(2 * tickSeconds);
    std::array<Rank, maxNeighbours> ranks;
    const auto isFound = [&](Keys key)
                             HWY_ATTR { return both(block.used(), isNearerThan(key, outOfRange)); };
    std::size_t count = 0;
    for (; count < maxNeighbours && any(isFound(nearest[count])); ++count) {
        ranks[count].slots = indicesIn(slotOf(nearest[count]));
    }
    std::array<Encounter, maxNeighbours> encounters;
    std::size_t touching = 0;
    for (std::size_t rank = 0; rank < count; ++rank) {
        const Mask found = isFound(nearest[rank]);
        const Ints slot = slotOf(nearest[rank]);
        Records other(crowd.obstacles.data(), ranks[rank].slots);
        const Vec2Lanes offset = other[&Obstacle::place] - place;
        const Floats reach = block.load(crowd.radius) + other[&Obstacle::radius];
        Mask avoided = unless(found, equal(slot, block.load(crowd.ignoredSlot)));
        if (barriers.hasScreens()) {
            avoided = unless(avoided, barriers.screened(place, offset));
        }
        encounters[rank] = {offset, velocity - other[&Obstacle::velocity], reach,
                            other[&Obstacle::responsibility], avoided};
        swerve = swerve + only(avoided, swerveFor(forward, offset, other[&Obstacle::velocity]));

        ranks[rank].mayTouch = bitsOf(both(found, dot(offset, offset) < square(reach + stride)));
        touching = ranks[rank].mayTouch != 0 ? rank + 1 : touching;
    }
    limits = limitsFor(velocity, std::span(encounters).first(count), limits);
    noteClose(block, std::span(ranks).first(touching), close);
    wish = wish + rightOf(wish) * clamp(swerve, all(-1.F), all(1.F));
    return limits;
}

void avoidInStrip(Crowd& crowd, const State& state, const Intents& intents, SlotRange strip,
                  std::vector<IndexPair>& close) {
    NeighbourSearch neighbours(crowd, state.tallest);
    NearBarriers barriers(crowd, *state.scenery);
    std::array<HalfPlane, maxBarriers + maxNeighbours> limits;
    close.clear();
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        const Area area = block.areaOf(crowd, block.used());
        const Floats topSpeed = block.load(crowd.topSpeed);
        HalfPlane* end = barriers.limit(block, area, limits.data());

        // Prefetches what `drive` needs next.
        prefetch(crowd, block, state.kinematics, state.bodyLimits, intents);
        Vec2Lanes wish = block.load(crowd.wishX, crowd.wishZ);
        end = limitByNeighbours(crowd, block, neighbours.find(block, area), barriers, wish, end,
                                close);
        block.store(nearestAllowed(wish, topSpeed, {limits.data(), end}), crowd.safeX, crowd.safeZ);
    }
}

} // namespace
} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace populace {

HWY_EXPORT(avoidInStrip);

void avoid(Crowd& crowd, const State& state, const Intents& intents, std::uint32_t strip) {
    HWY_DYNAMIC_DISPATCH(avoidInStrip)(crowd, state, intents, crowd.grid.strip(strip),
                                       crowd.close[strip]);
}

} // namespace populace
#endif

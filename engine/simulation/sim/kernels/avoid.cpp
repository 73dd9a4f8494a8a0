#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/avoid.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/barriers-inl.h"
#include "sim/kernels/headway-inl.h"
#include "sim/kernels/neighbours-inl.h"
#include "sim/kernels/orca-inl.h"
#include "sim/kernels/plans-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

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
HWY_INLINE HalfPlane* limitsFor(Vec2Lanes velocity, Floats perHorizon,
                                std::span<const Encounter> encounters, HalfPlane* limits) {
    std::array<VelocityObstacle, maxNeighbours> obstacles;
    for (std::size_t rank = 0; rank < encounters.size(); ++rank) {
        computeVelocityObstacle(encounters[rank], perHorizon, obstacles[rank]);
    }
    for (std::size_t rank = 0; rank < encounters.size(); ++rank) {
        *limits++ = halfPlaneFor(velocity, encounters[rank], obstacles[rank]);
    }
    return limits;
}

/// What a block's lanes would do if nothing were in their way.
struct Steering {
    Vec2Lanes wish;
    Floats topSpeed;
    Floats headwayShare;
};

/// Slows the lanes to their headway, and bends their wishes by `swerve` and round their leaders.
/// Returns one over the horizon, which shortens in a throng so that people can pass close.
HWY_INLINE Floats keepHeadway(const Crowd& crowd, const Block& block, const LeaderSearch& leaders,
                              Floats speed, Floats swerve, Steering& steering) {
    constexpr float briskWalk = 2;     // Whoever wants to go faster is in haste.
    constexpr float whenRoused = 0.4F; // The share of its time gap that it keeps unless calm.
    constexpr float spareSpeed = 0.4F; // Beyond its headway, to get out of someone's way.
    constexpr float longestHorizon = 2;
    constexpr float shortestHorizon = 0.5F;
    const Floats share = hn::Min(all(briskWalk) / atLeastTiny(speed), all(1.F)) *
                         pick(block.inMode(crowd, Mode::Calm), all(1.F), all(whenRoused));
    const Floats limit =
        leaders.speedLimit(block.load(crowd.timeGap) * share, block.load(crowd.radius));
    const Floats kept = pick(limit < speed, limit / atLeastTiny(speed), all(1.F));
    const Vec2Lanes slowed = steering.wish * kept;

    const Mask steers = equal(block.load(crowd.manoeuvres), all(0));
    const Floats bend = only(steers, swerve + only(limit < speed, leaders.veer()));
    steering = {slowed + rightOf(slowed) * clamp(bend, all(-1.F), all(1.F)),
                hn::Min(steering.topSpeed, limit + all(spareSpeed)), kept};
    const Floats throng = (all(1.F) - kept) * all(5.F) + block.load(crowd.hindrance) * all(3.F);
    return hn::Min(all(1 / longestHorizon) + pick(steers, throng, all(1 / shortestHorizon)),
                   all(1 / shortestHorizon));
}

/// Adds a constraint for each neighbour that is behind no wall, and fits the steering to them.
HWY_INLINE HalfPlane* limitByNeighbours(const Crowd& crowd, const Block& block,
                                        const Neighbours& nearest, const NearBarriers& barriers,
                                        Steering& steering, HalfPlane* limits,
                                        std::span<Rank>& ranks) {
    const Floats speed = length(steering.wish);
    const Vec2Lanes forward = steering.wish * (all(1.F) / atLeastTiny(speed));
    Floats swerve = all(0.F);
    LeaderSearch leaders(crowd, block);
    const Vec2Lanes place = block.load(crowd.x, crowd.z);
    const Vec2Lanes velocity = block.load(crowd.velocityX, crowd.velocityZ);
    // Of two that close a gap, the faster is sure to note the other.
    const Floats stride = block.load(crowd.topSpeed) * all(2 * avoidancePlanSeconds);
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
        leaders.add(encounters[rank], other[&Obstacle::course], other[&Obstacle::velocity]);

        ranks[rank].mayTouch = bitsOf(both(found, dot(offset, offset) < square(reach + stride)));
        touching = ranks[rank].mayTouch != 0 ? rank + 1 : touching;
    }
    const Floats perHorizon = keepHeadway(crowd, block, leaders, speed, swerve, steering);
    ranks = ranks.first(touching);
    return limitsFor(velocity, perHorizon, std::span(encounters).first(count), limits);
}

/// Makes new plans, one block after another.
class Planner {
public:
    Planner(const Crowd& crowd, const State& state)
        : neighbours_(crowd, state.tallest), barriers_(crowd, *state.scenery), crowd_(crowd) {}

    /// The result is right for the lanes that are `due`.
    HWY_NOINLINE const NewPlans& plan(const Block& block, Mask due) {
        const Area area = block.areaOf(crowd_, due);
        HalfPlane* end = barriers_.limit(block, area, limits_.data(), plans_);
        Steering steering{block.load(crowd_.wishX, crowd_.wishZ), block.load(crowd_.topSpeed),
                          all(1.F)};
        std::span<Rank> touching = ranks_;
        end = limitByNeighbours(crowd_, block, neighbours_.find(block, area), barriers_, steering,
                                end, touching);
        plans_.safe = nearestAllowed(steering.wish, steering.topSpeed, {limits_.data(), end});
        plans_.headwayShare = steering.headwayShare;
        plans_.ranks = touching;
        return plans_;
    }

private:
    NeighbourSearch neighbours_;
    std::array<HalfPlane, maxBarriers + maxNeighbours> limits_;
    NewPlans plans_;
    std::array<Rank, maxNeighbours> ranks_;
    NearBarriers barriers_;
    const Crowd& crowd_;
};

/// The columns of a crowd up to this size stay in the processor's caches.
constexpr std::uint32_t largestCachedCrowd = 20'000;

/// A strip's part of each column is too short for the processor to learn to fetch it unasked.
HWY_INLINE void prefetchColumns(const Crowd& c, std::uint32_t slot) {
    const auto fetch = [&](const auto&... columns) { (prefetchLine(&columns[slot]), ...); };
    fetch(c.x, c.y, c.z, c.velocityX, c.velocityZ, c.speed, c.loudness, c.hindrance, c.radius,
          c.stature, c.topSpeed, c.timeGap);
    fetch(c.species, c.socialProfile, c.mode, c.airborne, c.wishX, c.wishY, c.wishZ, c.courseX,
          c.courseZ);
    fetch(c.rooted, c.manoeuvres, c.ignoredSlot, c.safeX, c.safeZ, c.wallGap, c.nearEdge);
    for (std::uint32_t i = 0; i < lanes; i += 2) {
        prefetchLine(&c.obstacles[slot + i]);
    }
}

void avoidInStrip(Crowd& crowd, State& state, const Intents& intents, SlotRange strip,
                  std::vector<IndexPair>& close) {
    Planner planner(crowd, state);
    close.clear();
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        prefetchAhead(crowd, block, state.avoidancePlans);
        // Prefetches what `drive` needs next.
        prefetch(crowd, block, state.kinematics, state.bodyLimits, intents);
        if (crowd.size() > largestCachedCrowd) {
            prefetchColumns(crowd, std::min(first + 3 * (strip.end - strip.begin), crowd.size()));
        }
        BlockPlans plans(crowd, state, block);
        const Mask due = plans.due();
        if (any(due)) {
            plans.replace(due, planner.plan(block, due), close);
        }
        plans.recallClose(due, close);
        plans.follow();
    }
}

} // namespace
} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace populace {

HWY_EXPORT(avoidInStrip);

void avoid(Crowd& crowd, State& state, const Intents& intents, std::uint32_t strip) {
    HWY_DYNAMIC_DISPATCH(avoidInStrip)(crowd, state, intents, crowd.grid.strip(strip),
                                       crowd.close[strip]);
}

} // namespace populace
#endif

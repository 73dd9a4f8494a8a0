#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/flock.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/occlusion-inl.h"
#include "sim/kernels/records-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

/// Mates push apart within this many of their own radii.
constexpr float personalSpace = 5;
/// The pull to the mates' middle starts at the edge of that space, and is full this much further.
constexpr float fullCohesionAt = 4;
// At a weight of 1, as shares of the top speed.
constexpr float cohesionStrength = 0.35F;
constexpr float separationStrength = 0.5F;
/// Summing over a flock is costly, so the less one leans toward its flock, the less often it does
/// that. Above these shares, sums so old make a flock visibly less orderly.
constexpr float lightShare = 0.35F;
constexpr Tick lightRefreshEvery = 6;
constexpr float faintShare = 0.15F;
constexpr Tick faintRefreshEvery = 10;
/// One who crosses into another band may miss a turn.
constexpr Tick keptFor = 2 * faintRefreshEvery;

/// Sums over the mates that each lane senses.
template <class Vector>
struct FlockmateSums {
    Ints count;
    Floats speed;
    Vector velocity;
    Vector offset;
    Vector crowding; ///< Offsets weighted by depth inside the personal space.
};

/// What a block senses with. Distances are squared.
template <class Vector>
struct Sensors {
    Vector place;
    Vector axis;
    Floats cone;
    Floats sight;
    std::array<Floats, 2> hearing; ///< For one who is silent, and for one who is not.
    Floats space;
    Floats height; ///< Not squared.
    Ints species;
    std::int32_t firstSpecies; ///< Of the first lane that flocks.
};

HWY_INLINE std::int32_t firstSpeciesOf(const Crowd& crowd, const Block& block, Mask flocking) {
    auto bits = bitsOf(flocking);
    return crowd.species[block.first + takeLowestLane(bits)];
}

template <class Vector>
HWY_INLINE Sensors<Vector> sensorsOf(const Crowd& crowd, const Block& block, Mask flocking,
                                     Floats range) {
    return {as<Vector>(block.load(crowd.x, crowd.y, crowd.z)),
            as<Vector>(block.load(crowd.lookX, crowd.lookY, crowd.lookZ)),
            block.load(crowd.cone),
            square(hn::Min(block.load(crowd.sight), range)),
            {all(0.F), square(hn::Min(block.load(crowd.hearing), range))},
            square(block.load(crowd.radius) * all(personalSpace)),
            block.flockHeight(crowd),
            block.load(crowd.species),
            firstSpeciesOf(crowd, block, flocking)};
}

/// How near a range's flockmates may be to a block. Each step out saves some of the work.
enum class Range : std::uint8_t { Crowding, Earshot, Sight };

/// Adds the mates in one run to the sums. A `Mixed` block has flockers of several species.
template <bool Occluded, bool Mixed, Range Within, class Vector>
HWY_INLINE void addMates(FlockmateSums<Vector>& sums, const Crowd& crowd,
                         const Sensors<Vector>& own, SlotRange run, const HiddenBits& hidden) {
    const Ints laneBits = hn::Shl(all(1), hn::Iota(ints, 0));
    for (std::size_t other = run.begin; other < run.end; ++other) {
        if (!Mixed && crowd.species[other] != own.firstSpecies) {
            continue;
        }
        const Vector offset =
            as<Vector>(all(Vec3(crowd.x[other], crowd.y[other], crowd.z[other]))) - own.place;
        const Floats squared = dot(offset, offset);
        Mask sensed = both(squared <= own.sight, isInCone(offset, squared, own.axis, own.cone));
        if constexpr (Occluded) {
            sensed =
                both(sensed, equal(hn::And(laneBits, all(static_cast<std::int32_t>(hidden[other]))),
                                   all(0)));
        }
        if constexpr (Within != Range::Sight) {
            // Comparing the loudness as an integer keeps it off the vector units.
            const bool sounds = std::bit_cast<std::int32_t>(crowd.loudness[other]) > 0;
            sensed = either(sensed, squared < own.hearing[sounds ? 1 : 0]);
        }
        if constexpr (std::is_same_v<Vector, Vec3Lanes>) {
            sensed = both(sensed, hn::Abs(offset.y) < own.height);
        }
        if constexpr (Mixed) {
            sensed = both(sensed, equal(own.species, all(crowd.species[other])));
        }
        sums.count = plusOneWhere(sensed, sums.count);
        sums.speed = plusWhere(sensed, sums.speed, all(crowd.speed[other]));
        sums.velocity =
            plusWhere(sensed, sums.velocity,
                      as<Vector>(all(Vec3(crowd.velocityX[other], crowd.velocityY[other],
                                          crowd.velocityZ[other]))));
        sums.offset = plusWhere(sensed, sums.offset, offset);
        if constexpr (Within == Range::Crowding) {
            sums.crowding =
                plusWhere(sensed, sums.crowding, offset * hn::Max(own.space - squared, all(0.F)));
        }
    }
}

template <class Vector, bool Occluded, bool Mixed>
HWY_NOINLINE FlockmateSums<Vector>
sumMates(const Crowd& crowd, const Block& block, Mask flocking, Floats range, const Area& area,
         std::span<const SlotRange> runs, const HiddenBits& hidden) {
    auto own = sensorsOf<Vector>(crowd, block, flocking, range);
    const float space = Block::greatest(flocking, block.load(crowd.radius)) * personalSpace;
    const float near = std::max(space, Block::greatest(flocking, block.load(crowd.hearing)));
    // Each lane will sense itself too, so its own contribution is subtracted first.
    const auto nothing = as<Vector>(all(Vec3(0)));
    FlockmateSums<Vector> sums{
        all(-1), hn::Neg(block.load(crowd.speed)),
        nothing - as<Vector>(block.load(crowd.velocityX, crowd.velocityY, crowd.velocityZ)),
        nothing, nothing};
    const Area crowded = area.widened(space + 0.01F);
    for (const SlotRange run : runs) {
        if (run.begin == run.end) {
            continue;
        }
        const float z = crowd.z[run.begin];
        if (!crowd.grid.stripReaches(z, area.low.y - near, area.high.y + near)) {
            addMates<Occluded, Mixed, Range::Sight>(sums, crowd, own, run, hidden);
        } else {
            const SlotRange close =
                crowd.grid.subrangeIn(run, crowd.storeys.layerAt(crowd.y[run.begin]), z, crowded);
            addMates<Occluded, Mixed, Range::Earshot>(sums, crowd, own, {run.begin, close.begin},
                                                      hidden);
            addMates<Occluded, Mixed, Range::Crowding>(sums, crowd, own, close, hidden);
            addMates<Occluded, Mixed, Range::Earshot>(sums, crowd, own, {close.end, run.end},
                                                      hidden);
        }
    }
    return {sums.count, sums.speed, sums.velocity, sums.offset, sums.crowding};
}

template <class Vector>
HWY_INLINE auto* sumFor(bool occluded, bool mixed) {
    if (occluded) {
        return mixed ? sumMates<Vector, true, true> : sumMates<Vector, true, false>;
    }
    return mixed ? sumMates<Vector, false, true> : sumMates<Vector, false, false>;
}

/// Boids: each lane's velocity from alignment, cohesion and separation alone.
template <class Vector>
HWY_INLINE Vector flockVelocity(const Crowd& crowd, const Block& block, Records<Flock>& weights,
                                const FlockmateSums<Vector>& mates) {
    const Floats perMate = all(1.F) / atLeastTiny(hn::ConvertTo(floats, mates.count));
    const Floats topSpeed = block.load(crowd.topSpeed);
    const Floats space = block.load(crowd.radius) * all(personalSpace);

    // Where headings nearly cancel, their mean is noise, and counts for less.
    const Floats agreement = hn::Max(length(mates.velocity), mates.speed * all(0.3F));
    const Vector along = mates.velocity * (mates.speed * perMate / atLeastTiny(agreement));

    const Floats toMiddle = length(mates.offset) * perMate;
    const Floats pull = clamp((toMiddle - space) * all(1 / fullCohesionAt), all(0.F), all(1.F));
    const Vector together = mates.offset * (perMate * pull / atLeastTiny(toMiddle));
    const Vector apart =
        noLongerThan(mates.crowding * (all(-2.F) / atLeastTiny(space * space * space)), all(1.F));

    return noLongerThan(
        along * weights[&Flock::alignment] +
            together * (weights[&Flock::cohesion] * topSpeed * all(cohesionStrength)) +
            apart * (weights[&Flock::separation] * topSpeed * all(separationStrength)),
        topSpeed);
}

/// The flock's share of each lane's motion, in the mode that it is in.
HWY_INLINE Floats shareOf(const Crowd& crowd, const Block& block, const Records<Flock>& weights) {
    const Floats share = only(block.inMode(crowd, Mode::Calm), weights[&Flock::calm]) +
                         only(block.inMode(crowd, Mode::Attracted), weights[&Flock::attracted]) +
                         only(block.inMode(crowd, Mode::Scared), weights[&Flock::scared]);
    return only(
        unless(equal(hn::Or(block.load(crowd.rooted), block.load(crowd.manoeuvres)), all(0)),
               equal(block.load(crowd.species), all(noSpecies))),
        share);
}

HWY_INLINE Mask sumsAreDue(const Crowd& crowd, const Block& block, Floats share, Tick tick) {
    const Mask faint = both(share > all(0.F), share <= all(faintShare));
    return either(
        either(share > all(lightShare),
               both(share > all(faintShare), block.isDue(crowd, tick, lightRefreshEvery))),
        both(faint, block.isDue(crowd, tick, faintRefreshEvery)));
}

HWY_INLINE Records<Flock> weightsOf(const Crowd& crowd, const State& state, const Block& block) {
    const Ints profiles =
        hn::IfThenElseZero(hn::RebindMask(ints, block.used()), block.load(crowd.socialProfile));
    return {&state.socialProfiles.front().flock, indicesIn(profiles), sizeof(SocialProfile)};
}

/// Only the lanes that flock are written, since the others' sums depend on the block's width.
HWY_INLINE void keepSteering(const Crowd& crowd, State& state, const Block& block, Mask flocking,
                             Mask accompanied, Vec3Lanes velocity) {
    std::array<std::array<float, lanes>, 3> axes;
    hn::StoreU(canonicalZero(only(accompanied, velocity.flat.x)), floats, axes[0].data());
    hn::StoreU(canonicalZero(only(accompanied, velocity.y)), floats, axes[1].data());
    hn::StoreU(canonicalZero(only(accompanied, velocity.flat.z)), floats, axes[2].data());
    const auto hasMates = bitsOf(accompanied);
    for (auto bits = bitsOf(flocking); bits != 0;) {
        const std::uint32_t lane = takeLowestLane(bits);
        state.flockSteering[crowd.grid.owners()[block.first + lane]] = {
            {axes[0][lane], axes[1][lane], axes[2][lane]},
            (hasMates >> lane & 1U) != 0 ? state.tick + keptFor : 0};
    }
}

template <class Vector>
HWY_NOINLINE void refreshSteering(const Crowd& crowd, State& state, SlotRange strip) {
    std::vector<SlotRange> runs;
    thread_local HiddenBits hidden;
    OcclusionTest occlusion(crowd, state, hidden);
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        Records weights = weightsOf(crowd, state, block);
        const Floats share = shareOf(crowd, block, weights);
        const Mask flocking = sumsAreDue(crowd, block, share, state.tick);
        if (!any(flocking)) {
            continue;
        }
        const Floats range = weights[&Flock::range];
        const float reach = Block::greatest(
            flocking, hn::Min(range, hn::Max(block.load(crowd.sight), block.load(crowd.hearing))));
        const Area area = block.areaOf(crowd, flocking);
        const Area cones = ViewCones(crowd, block).area(flocking, block.load(crowd.hearing));
        const Area inRange = area.widened(Block::greatest(flocking, range));
        const Area sensed{glm::max(cones.low, inRange.low), glm::min(cones.high, inRange.high)};
        const LayerRange layers =
            block.layersNear(crowd, flocking, block.flockHeight(crowd), block.flockHeight(crowd));
        crowd.grid.rangesNear(area, reach, sensed, runs, layers);
        const bool occluded =
            !state.scenery->isOpenGround() && occlusion.mark(block, flocking, sensed, runs, layers);
        // Companions are of no species here. Masking so many is quicker than branching on each.
        const bool mixed =
            !state.street.companions.empty() ||
            any(unless(flocking, equal(block.load(crowd.species),
                                       all(firstSpeciesOf(crowd, block, flocking)))));
        const FlockmateSums<Vector> mates =
            sumFor<Vector>(occluded, mixed)(crowd, block, flocking, range, area, runs, hidden);

        keepSteering(crowd, state, block, flocking, hn::RebindMask(floats, mates.count > all(0)),
                     inSpace(flockVelocity(crowd, block, weights, mates)));
    }
}

template <class Vector>
HWY_INLINE void flockAs(Crowd& crowd, State& state, SlotRange strip) {
    refreshSteering<Vector>(crowd, state, strip);
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        const Floats share = shareOf(crowd, block, weightsOf(crowd, state, block));
        if (!any(share > all(0.F))) {
            continue;
        }
        prefetchAhead(crowd, block, state.flockSteering);
        Records steering(state.flockSteering.data(), ownersOf(crowd, block));
        const Mask steered =
            both(share > all(0.F),
                 hn::RebindMask(floats, steering[&FlockSteering::expires] > all(state.tick)));
        const auto own = as<Vector>(block.load(crowd.wishX, crowd.wishY, crowd.wishZ));
        const Vector blended = own + (as<Vector>(steering[&FlockSteering::velocity]) - own) * share;
        block.store(inSpace(pick(steered, blended, own)), crowd.wishX, crowd.wishY, crowd.wishZ);
    }
}

void flockInStrip(Crowd& crowd, State& state, SlotRange strip) {
    if (crowd.level) {
        flockAs<Vec2Lanes>(crowd, state, strip);
    } else {
        flockAs<Vec3Lanes>(crowd, state, strip);
    }
}

} // namespace
} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace populace {

HWY_EXPORT(flockInStrip);

void flock(Crowd& crowd, State& state, std::uint32_t strip) {
    if (state.agents > 0) {
        HWY_DYNAMIC_DISPATCH(flockInStrip)(crowd, state, crowd.grid.strip(strip));
    }
}

} // namespace populace
#endif

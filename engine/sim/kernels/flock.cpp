#include "sim/kernels/kernels.h"
#include "sim/senses.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/flock.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/lanes-inl.h"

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

/// Sums over the mates that each lane senses.
struct Mates {
    Floats count;
    Floats speed;
    Spatial velocity;
    Spatial offset;
    Spatial crowding;
};

/// What stands between a block and its mates.
struct Screens {
    const Scenery& scenery;
    std::vector<std::uint32_t> barriers;
};

/// Of the lanes in `seeing`, those from which `other` is hidden.
HWY_INLINE Mask hidden(const Crowd& crowd, const Block& block, const Screens& screens,
                       std::uint32_t other, Mask seeing) {
    const Flat place = block.load(crowd.x, crowd.z);
    const Floats eye = block.load(crowd.y) + block.load(crowd.stature) * all(eyeLevel);
    const Vec3 target =
        atHeight(crowd.placeOf(other), crowd.y[other] + crowd.stature[other] * eyeLevel);
    const Flat way = all(onGround(target)) - place;
    Mask blocked = hn::FirstN(floats, 0);
    for (const std::uint32_t index : screens.barriers) {
        const Barrier& barrier = screens.scenery.barriers()[index];
        const Flat along = all(barrier.to - barrier.from);
        const Flat start = all(barrier.from) - place;
        const Floats before = cross(start, along);
        const Floats after =
            all(populace::cross(barrier.to - barrier.from, onGround(target) - barrier.from));
        const Mask crosses = both(before * after < all(0.F),
                                  cross(way, start) * cross(way, start + along) <= all(0.F));
        if (any(crosses)) {
            const Floats height =
                eye + (all(target.y) - eye) * before / pick(crosses, before - after, all(1.F));
            blocked = either(blocked, both(crosses, both(height > all(barrier.bottom),
                                                         height < all(barrier.top))));
        }
    }
    if (!screens.scenery.terrain().flat()) {
        for (auto bits = bitsOf(unless(seeing, blocked)); bits != 0;) {
            const std::uint32_t slot = block.first + takeLowestLane(bits);
            if (screens.scenery.terrain().hides(
                    atHeight(crowd.placeOf(slot), crowd.y[slot] + crowd.stature[slot] * eyeLevel),
                    target)) {
                blocked =
                    either(blocked, equal(block.slots(), all(static_cast<std::int32_t>(slot))));
            }
        }
    }
    return blocked;
}

HWY_INLINE Mates senseMates(const Crowd& crowd, const Block& block, Mask flocking,
                            std::span<const Run> runs, const Screens& screens) {
    const Spatial place = block.load(crowd.x, crowd.y, crowd.z);
    const Spatial axis = block.load(crowd.lookX, crowd.lookY, crowd.lookZ);
    const Floats cone = block.load(crowd.cone);
    const Floats sight = block.load(crowd.sight) * block.load(crowd.sight);
    const Floats hearing = block.load(crowd.hearing) * block.load(crowd.hearing);
    const Floats space = block.load(crowd.radius) * all(personalSpace);
    const Floats perSpace = all(1.F) / atLeastTiny(space * space);
    const Ints species =
        hn::IfThenElse(hn::RebindMask(ints, flocking), block.load(crowd.species), all(noMatch));
    const bool screened = !screens.barriers.empty() || !screens.scenery.terrain().flat();

    Mates mates{all(0.F), all(0.F), all(Vec3(0)), all(Vec3(0)), all(Vec3(0))};
    for (const Run run : runs) {
        for (std::uint32_t other = run.begin; other < run.end; ++other) {
            const Spatial offset = all(atHeight(crowd.placeOf(other), crowd.y[other])) - place;
            const Floats squared = dot(offset, offset);
            const Mask kin = both(equal(species, all(crowd.species[other])), squared > all(0.F));
            const Mask heard = both(squared<hearing, all(crowd.loudness[other])> all(0.F));
            Mask seen = unless(
                both(kin, both(squared <= sight, isInCone(offset, squared, axis, cone))), heard);
            if (screened && any(seen)) {
                seen = unless(seen, hidden(crowd, block, screens, other, seen));
            }
            const Floats weight = only(either(seen, both(kin, heard)), all(1.F));
            mates.count = mates.count + weight;
            mates.speed = mates.speed + weight * all(crowd.speed[other]);
            mates.velocity =
                mates.velocity +
                all(Vec3(crowd.velocityX[other], crowd.velocityY[other], crowd.velocityZ[other])) *
                    weight;
            mates.offset = mates.offset + offset * weight;
            mates.crowding =
                mates.crowding + offset * hn::Max(weight - squared * perSpace, all(0.F));
        }
    }
    return mates;
}

/// How each lane would move if it went wholly with its mates.
HWY_INLINE Spatial flockVelocity(const Crowd& crowd, const Block& block, const Mates& mates) {
    const Floats perMate = all(1.F) / atLeastTiny(mates.count);
    const Floats topSpeed = block.load(crowd.topSpeed);
    const Floats space = block.load(crowd.radius) * all(personalSpace);

    // Where headings nearly cancel, their mean is noise, and counts for less.
    const Floats agreement = hn::Max(length(mates.velocity), mates.speed * all(0.3F));
    const Spatial along = mates.velocity * (mates.speed * perMate / atLeastTiny(agreement));

    const Floats toMiddle = length(mates.offset) * perMate;
    const Floats pull = clamp((toMiddle - space) * all(1 / fullCohesionAt), all(0.F), all(1.F));
    const Spatial together = mates.offset * (perMate * pull / atLeastTiny(toMiddle));
    const Spatial apart = noLongerThan(mates.crowding * (all(-2.F) / atLeastTiny(space)), all(1.F));

    return noLongerThan(
        along * block.load(crowd.alignment) +
            together * (block.load(crowd.cohesion) * topSpeed * all(cohesionStrength)) +
            apart * (block.load(crowd.separation) * topSpeed * all(separationStrength)),
        topSpeed);
}

void flockInStrip(Crowd& crowd, const Scenery& scenery, Run strip) {
    std::vector<Run> runs;
    Screens screens{scenery};
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        const Mask flocking = both(block.used(), block.load(crowd.flockReach) > all(0.F));
        if (!any(flocking)) {
            continue;
        }
        const Area area = block.areaOf(crowd, flocking);
        const float reach = Block::greatest(flocking, block.load(crowd.flockReach));
        crowd.grid.runsNear(area, reach, runs);
        if (!scenery.open()) {
            scenery.barriersNear(area.widened(reach), screens.barriers);
            std::erase_if(screens.barriers,
                          [&](std::uint32_t index) { return !scenery.barriers()[index].hides; });
        }
        const Mates mates = senseMates(crowd, block, flocking, runs, screens);

        const Spatial own = block.load(crowd.wishX, crowd.wishY, crowd.wishZ);
        const Spatial blended =
            own + (flockVelocity(crowd, block, mates) - own) * block.load(crowd.flockShare);
        const Spatial wish = pick(mates.count > all(0.F), blended, own);
        block.store(wish.flat, crowd.wishX, crowd.wishZ);
        block.store(wish.y, crowd.wishY);
    }
}

} // namespace
} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace populace {

HWY_EXPORT(flockInStrip);

void flock(Crowd& crowd, const Scenery& scenery, std::uint32_t strip) {
    HWY_DYNAMIC_DISPATCH(flockInStrip)(crowd, scenery, crowd.grid.strip(strip));
}

} // namespace populace
#endif

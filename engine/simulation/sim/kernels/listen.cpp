#include "sim/kernels/kernels.h"
#include "sim/perception/senses.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/listen.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

/// A block of listeners, and the loudest that each has heard so far.
struct Listeners {
    Vec3Lanes place;
    Vec2Lanes facing;
    Floats fading; ///< For each metre.
    Mask fleeing;
    Ints familiar;
    Floats intensity;
    Vec2Lanes toward;
};

HWY_INLINE void hear(Listeners& listeners, const Vec3& source, float loudness,
                     std::int32_t species) {
    const Vec3Lanes offset = all(source) - listeners.place;
    const Floats distance = length(offset);
    const Floats intensity = all(loudness) * (all(1.F) - distance * listeners.fading);
    const Mask ahead = dot(offset.flat, listeners.facing) >= all(0.F);
    const Mask ignored =
        either(both(listeners.fleeing, ahead), equal(listeners.familiar, all(species)));
    const Mask louder = unless(both(intensity > listeners.intensity, distance > all(0.F)), ignored);
    listeners.intensity = pick(louder, intensity, listeners.intensity);
    listeners.toward = pick(louder, offset.flat, listeners.toward);
}

/// The species whose steps each lane ignores: in flight, its own, unless its herd panics.
HWY_INLINE Ints familiarTo(const Crowd& crowd, const State& state, const Block& block,
                           Mask fleeing) {
    std::array<std::int32_t, lanes> familiar{};
    familiar.fill(noMatch);
    for (auto bits = bitsOf(fleeing); bits != 0;) {
        const std::uint32_t lane = takeLowestLane(bits);
        const std::int32_t species = crowd.species[block.first + lane];
        if (species != noSpecies &&
            !state.socialProfileOf(crowd.grid.owners()[block.first + lane]).social.herdPanics) {
            familiar.at(lane) = species;
        }
    }
    return hn::LoadU(ints, familiar.data());
}

void listenInStrip(Crowd& crowd, const State& state, std::span<const Emitter* const> emitters,
                   SlotRange strip) {
    std::vector<SlotRange> runs;
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        const Floats earshot = block.load(crowd.hearing);
        const Mask fleeing = block.inMode(crowd, Mode::Scared);
        const Mask idle =
            both(block.inMode(crowd, Mode::Calm), block.load(crowd.speed) < all(standingSpeed));
        const Mask listening = both(either(fleeing, idle), earshot > all(0.F));
        if (!any(listening)) {
            block.store(all(0.F), crowd.intensity);
            continue;
        }
        Listeners listeners{block.load(crowd.x, crowd.y, crowd.z),
                            block.load(crowd.lookX, crowd.lookZ),
                            all(1.F) / atLeastTiny(earshot),
                            fleeing,
                            familiarTo(crowd, state, block, fleeing),
                            all(0.F),
                            all(Vec2(0))};
        crowd.grid.rangesNear(block.areaOf(crowd, listening), Block::greatest(listening, earshot),
                              runs);
        for (const SlotRange run : runs) {
            for (std::uint32_t other = run.begin; other < run.end; ++other) {
                if (crowd.loudness[other] > 0) {
                    hear(listeners, atHeight(crowd.placeOf(other), crowd.y[other]),
                         crowd.loudness[other], crowd.species[other]);
                }
            }
        }
        for (const Emitter* emitter : emitters) {
            hear(listeners, emitter->position, emitter->loudness, noSpecies);
        }
        block.store(only(listening, listeners.intensity), crowd.intensity);
        block.store(listeners.toward, crowd.soundX, crowd.soundZ);
    }
}

} // namespace
} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace populace {

HWY_EXPORT(listenInStrip);

void listen(Crowd& crowd, const State& state, std::span<const Emitter* const> emitters,
            std::uint32_t strip) {
    HWY_DYNAMIC_DISPATCH(listenInStrip)(crowd, state, emitters, crowd.grid.strip(strip));
}

} // namespace populace
#endif

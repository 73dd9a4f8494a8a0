#include "sim/kernels/kernels.h"
#include "sim/perception/senses.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/listen.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

/// Those who stand idle listen only this often, which is enough for the shortest sound.
constexpr Tick idleListensEvery = 3;

/// A block of listeners, and the loudest that each has heard so far.
struct Listeners {
    Vec3Lanes place;
    Vec2Lanes facing;
    Floats fading; ///< For each metre.
    Mask fleeing;
    Ints familiar;
    Floats intensity;
    Vec2Lanes toward;
    Floats ears; ///< Their height.
    Floats loud; ///< They attend to nothing quieter than this.
};

/// The share of a sound that gets through the scenery to each lane in the mask.
HWY_NOINLINE Floats transmissionTo(const Listeners& listeners, Mask mask, const Vec3& source,
                                   const Scenery& scenery) {
    std::array<std::array<float, lanes>, 4> values{};
    auto& [x, y, z, shares] = values;
    hn::StoreU(listeners.place.flat.x, floats, x.data());
    hn::StoreU(listeners.ears, floats, y.data());
    hn::StoreU(listeners.place.flat.z, floats, z.data());
    shares.fill(1);
    for (auto bits = bitsOf(mask); bits != 0;) {
        const std::uint32_t lane = takeLowestLane(bits);
        shares.at(lane) = scenery.soundTransmission(source, {x.at(lane), y.at(lane), z.at(lane)});
    }
    return hn::LoadU(floats, shares.data());
}

/// The sound comes from `lift` above the source's position.
HWY_INLINE void hear(Listeners& listeners, const Scenery& scenery, const Vec3& source, float lift,
                     float loudness, std::int32_t species) {
    const Vec3Lanes offset = all(source) - listeners.place;
    const Floats distance = length(offset);
    Floats intensity = all(loudness) * (all(1.F) - distance * listeners.fading);
    Mask louder = both(intensity > listeners.intensity, intensity >= listeners.loud);
    if (!any(louder)) {
        return;
    }
    const Mask ahead = dot(offset.flat, listeners.facing) >= all(0.F);
    const Mask ignored =
        either(both(listeners.fleeing, ahead), equal(listeners.familiar, all(species)));
    louder = unless(both(louder, distance > all(0.F)), ignored);
    if (!scenery.isOpenGround() && any(louder)) {
        intensity =
            intensity * transmissionTo(listeners, louder, source + Vec3(0, lift, 0), scenery);
        louder = both(louder, intensity > listeners.intensity);
    }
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
        const Mask idle = both(
            both(block.inMode(crowd, Mode::Calm), block.load(crowd.speed) < all(standingSpeed)),
            block.isDue(crowd, state.tick, idleListensEvery));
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
                            all(Vec2(0)),
                            block.load(crowd.y) + block.load(crowd.stature) * all(eyeLevel),
                            pick(listening, block.load(crowd.loud), all(1e6F))};
        crowd.grid.rangesNear(block.areaOf(crowd, listening), Block::greatest(listening, earshot),
                              runs);
        for (const SlotRange run : runs) {
            for (std::uint32_t other = run.begin; other < run.end; ++other) {
                if (crowd.loudness[other] > 0) {
                    hear(listeners, *state.scenery, atHeight(crowd.placeOf(other), crowd.y[other]),
                         eyeLevel * crowd.stature[other], crowd.loudness[other],
                         crowd.species[other]);
                }
            }
        }
        for (const Emitter* emitter : emitters) {
            hear(listeners, *state.scenery, emitter->position, emitterLift, emitter->loudness,
                 noSpecies);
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

#include "sim/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels/listen.cpp"
#include <hwy/foreach_target.h>

#include "sim/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {
namespace {

/// A block of listeners, and the loudest that each has heard so far.
struct Ears {
    Spatial place;
    Flat facing;
    Floats fading; ///< For each metre.
    Mask fleeing;
    Ints familiar;
    Floats intensity;
    Flat toward;
};

HWY_INLINE void hear(Ears& ears, const Vec3& source, float loudness, std::int32_t species) {
    const Spatial offset = all(source) - ears.place;
    const Floats distance = length(offset);
    const Floats intensity = all(loudness) * (all(1.F) - distance * ears.fading);
    const Mask ahead = dot(offset.flat, ears.facing) >= all(0.F);
    const Mask ignored = either(both(ears.fleeing, ahead), equal(ears.familiar, all(species)));
    const Mask louder = unless(both(intensity > ears.intensity, distance > all(0.F)), ignored);
    ears.intensity = pick(louder, intensity, ears.intensity);
    ears.toward = pick(louder, offset.flat, ears.toward);
}

void listenInStrip(Crowd& crowd, std::span<const Emitter* const> emitters, Run strip) {
    std::vector<Run> runs;
    for (std::uint32_t first = strip.begin; first < strip.end; first += lanes) {
        const Block block = Block::from(first, strip);
        const Floats earshot = block.load(crowd.earshot);
        const Mask listening = both(block.used(), earshot > all(0.F));
        if (!any(listening)) {
            block.store(all(0.F), crowd.intensity);
            continue;
        }
        Ears ears{block.load(crowd.x, crowd.y, crowd.z),
                  block.load(crowd.lookX, crowd.lookZ),
                  all(1.F) / atLeastTiny(earshot),
                  equal(block.load(crowd.fleeing), all(1)),
                  block.load(crowd.familiar),
                  all(0.F),
                  all(Vec2(0))};
        crowd.grid.runsNear(block.areaOf(crowd, listening), Block::greatest(listening, earshot),
                            runs);
        for (const Run run : runs) {
            for (std::uint32_t other = run.begin; other < run.end; ++other) {
                if (crowd.loudness[other] > 0) {
                    hear(ears, atHeight(crowd.placeOf(other), crowd.y[other]),
                         crowd.loudness[other], crowd.species[other]);
                }
            }
        }
        for (const Emitter* emitter : emitters) {
            hear(ears, emitter->position, emitter->loudness, noSpecies);
        }
        block.store(only(listening, ears.intensity), crowd.intensity);
        block.store(ears.toward, crowd.soundX, crowd.soundZ);
    }
}

} // namespace
} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace populace {

HWY_EXPORT(listenInStrip);

void listen(Crowd& crowd, std::span<const Emitter* const> emitters, std::uint32_t strip) {
    HWY_DYNAMIC_DISPATCH(listenInStrip)(crowd, emitters, crowd.grid.strip(strip));
}

} // namespace populace
#endif

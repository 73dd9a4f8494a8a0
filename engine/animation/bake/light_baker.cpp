#include "bake/light_baker.h"

#include "asset/srgb.h"

namespace populace {

void LightBaker::setLights(std::vector<BakedLight> lights, Tick tick) {
    for (Span& span : spans_) {
        const auto isSame = [&](const BakedLight& other) {
            return other.name == span.baked.name && other.light == span.baked.light;
        };
        if (!span.endTick && std::erase_if(lights, isSame) == 0) {
            span.endTick = tick;
        }
    }
    for (BakedLight& light : lights) {
        spans_.push_back({std::move(light), tick});
    }
}

void LightBaker::recordTick(const ShownTick& tick) {
    const Settings& settings = tick.state->settings;
    const Sky sky = skyAt(settings.sky, settings.clock, secondsAt(tick.frame.tick));
    const float height = radians(sky.sunHeight);
    sun_.toward.push_back(
        atHeight(direction(radians(sky.sunHeading)) * cosine(height), sine(height)));
    sun_.colours.push_back(toLinear(sky.sunlight));
}

std::vector<BakedLight> LightBaker::bakeLights(const FrameTimes& range) const {
    std::vector<BakedLight> lights;
    for (auto [baked, firstTick, endTick] : spans_) {
        baked.firstFrame = firstFrameFrom(range, firstTick);
        baked.endFrame = endTick ? firstFrameFrom(range, *endTick) : baked.endFrame;
        if (baked.firstFrame < std::min(baked.endFrame, range.intervals() + 1)) {
            lights.push_back(std::move(baked));
        }
    }
    return lights;
}

BakedSun LightBaker::bakeSun(const FrameTimes& range, Tick firstTick) const {
    const SampledFrames frames(range, firstTick, sun_.toward.size());
    const auto earlier = [](const Vec3& first, const Vec3& /*second*/, float) { return first; };
    return {frames.of(sun_.toward, 1, earlier), frames.linearOf(sun_.colours, 1)};
}

} // namespace populace

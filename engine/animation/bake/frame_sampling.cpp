#include "bake/frame_sampling.h"

namespace populace {

std::size_t firstFrameFrom(const FrameTimes& range, Tick tick) {
    return static_cast<std::size_t>(
        std::max(std::ceil((secondsAt(tick) - range.from) * range.rate - 1e-4), 0.0));
}

SampledFrames::SampledFrames(const FrameTimes& range, Tick firstTick, std::size_t ticks)
    : firstFrame(firstFrameFrom(range, firstTick)), frameTime(1 / range.rate) {
    constexpr double rounding = 1e-3; // In ticks.
    for (std::size_t frame = firstFrame; frame <= range.intervals(); ++frame) {
        const double at = std::max(range.secondsAtFrame(frame) * ticksPerSecond - firstTick, 0.0);
        const auto from = static_cast<std::size_t>(at + rounding);
        const double fraction = at - static_cast<double>(from);
        const std::size_t to = fraction > rounding ? from + 1 : from;
        if (to >= ticks) {
            break;
        }
        blends.push_back({from, to, to > from ? static_cast<float>(fraction) : 0});
    }
}

Transform mixTransforms(const Transform& from, const Transform& to, float fraction) {
    return {glm::mix(from.translation, to.translation, fraction),
            interpolateRotation(from.rotation, to.rotation, fraction)};
}

} // namespace populace

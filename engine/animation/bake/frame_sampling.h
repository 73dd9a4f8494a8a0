#pragma once

#include "playback/shown_run.h"

namespace populace {

/// The first of an export's frames that is not before a tick.
std::size_t firstFrameFrom(const FrameTimes& range, Tick tick);

/// The frames of an export that fall within some recorded ticks.
struct SampledFrames {
    SampledFrames(const FrameTimes& range, Tick firstTick, std::size_t ticks);

    /// From `width` items for each tick to as many for each frame.
    template <class Item>
    std::vector<Item> of(const std::vector<Item>& byTick, std::size_t width,
                         const auto& mix) const {
        std::vector<Item> byFrame;
        byFrame.reserve(blends.size() * width);
        for (const auto& [from, to, fraction] : blends) {
            for (std::size_t i = 0; i < width; ++i) {
                const Item& earlier = byTick[from * width + i];
                const Item& later = byTick[to * width + i];
                byFrame.push_back(
                    fraction == 0 || earlier == later ? earlier : mix(earlier, later, fraction));
            }
        }
        return byFrame;
    }

    template <class Item>
    std::vector<Item> linearOf(const std::vector<Item>& byTick, std::size_t width) const {
        return of(byTick, width, [](const Item& earlier, const Item& later, float fraction) {
            return earlier + (later - earlier) * fraction;
        });
    }

    std::size_t firstFrame = 0;
    std::vector<FrameBlend> blends; ///< For each frame, among those ticks.
    double frameTime;
};

Transform mixTransforms(const Transform& from, const Transform& to, float fraction);

} // namespace populace

#pragma once

#include "anim/pose.h"

namespace populace {

/// Model-space poses sampled from a clip, for taking measurements.
class PoseSamples {
public:
    /// `count` frames, spread evenly from `first` to the clip's last.
    PoseSamples(const Rig& rig, const Clip& clip, std::size_t first, std::size_t count);

    const std::vector<Pose>& frames() const { return frames_; }

    /// The mean over all frames of something measured in each.
    auto mean(const auto& measure) const {
        auto sum = measure(frames_.front());
        for (const Pose& frame : std::span(frames_).subspan(1)) {
            sum += measure(frame);
        }
        return sum / static_cast<float>(frames_.size());
    }

    float meanDistance(std::size_t a, std::size_t b) const;

private:
    std::vector<Pose> frames_;
};

inline Vec3 between(const Pose& frame, std::size_t from, std::size_t to) {
    return frame[to].translation - frame[from].translation;
}

/// How many of the clip's first frames are a calibration pose, or ease out of one. Mostly 0.
std::size_t firstMotionFrame(const Rig& rig, const Clip& clip);

} // namespace populace

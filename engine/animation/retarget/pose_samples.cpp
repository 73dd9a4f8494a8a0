#include "retarget/pose_samples.h"

namespace populace {

PoseSamples::PoseSamples(const Rig& rig, const Clip& clip, std::size_t first, std::size_t count) {
    const double start = static_cast<double>(first) * clip.frameTime;
    const double step =
        (clip.seconds() - start) / static_cast<double>(std::max<std::size_t>(count, 2) - 1);
    frames_.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        frames_.push_back(toModelSpace(rig, sample(clip, start + step * static_cast<double>(i))));
    }
}

float PoseSamples::meanDistance(std::size_t a, std::size_t b) const {
    return mean([&](const Pose& frame) { return glm::length(between(frame, a, b)); });
}

std::size_t firstMotionFrame(const Clip& clip) {
    if (clip.frames() < 4) {
        return 0;
    }
    const auto change = [&](std::size_t frame) {
        float sum = 0;
        for (std::size_t joint = 0; joint < clip.joints; ++joint) {
            const float alike =
                glm::dot(clip.pose(frame)[joint].rotation, clip.pose(frame + 1)[joint].rotation);
            sum += 2 * std::sqrt(std::max(1 - square(alike), 0.F));
        }
        return sum;
    };
    // A jump of at least a radian over all joints, far more than in the next frames.
    return change(0) > std::max(1.F, 4 * (change(1) + change(2))) ? 1 : 0;
}

} // namespace populace

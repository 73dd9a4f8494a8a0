#include "retarget/pose_samples.h"

namespace populace {
namespace {

/// About the sum of the angles between the joints of two poses.
float jumpBetween(std::span<const Transform> a, std::span<const Transform> b) {
    float sum = 0;
    for (std::size_t joint = 0; joint < std::min(a.size(), b.size()); ++joint) {
        const float alike = glm::dot(a[joint].rotation, b[joint].rotation);
        sum += 2 * std::sqrt(std::max(1 - square(alike), 0.F));
    }
    return sum;
}

} // namespace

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

std::size_t firstMotionFrame(const Rig& rig, const Clip& clip) {
    if (clip.frames() < 4) {
        return 0;
    }
    const auto change = [&](std::size_t frame) {
        return jumpBetween(clip.pose(frame), clip.pose(frame + 1));
    };
    // A filter may have spread the jump from the rest pose over the first tenth of a second.
    if (const auto early = static_cast<std::size_t>(std::min(0.1 / clip.frameTime + 0.5, 24.0));
        early > 1 && clip.frames() > 3 * early + 1) {
        std::vector<float> later;
        for (std::size_t frame = early; frame < 3 * early; ++frame) {
            later.push_back(change(frame));
        }
        std::ranges::sort(later);
        const float usual = later[later.size() / 2];
        std::size_t settled = early;
        while (settled > 0 && change(settled - 1) <= 3 * usual) {
            --settled;
        }
        const Pose rest = restPose(rig);
        if (change(0) > 8 * usual && change(1) > change(0) / 4 &&
            jumpBetween(clip.pose(0), clip.pose(settled)) > 1 &&
            jumpBetween(std::span(rest).subspan(1), clip.pose(0).subspan(1)) <
                jumpBetween(std::span(rest).subspan(1), clip.pose(settled).subspan(1)) / 2) {
            return settled;
        }
    }
    // A jump of at least a radian over all joints, far more than in the next frames.
    return change(0) > std::max(1.F, 4 * (change(1) + change(2))) ? 1 : 0;
}

} // namespace populace

#include "retarget/loop.h"

#include "asset/bones.h"

namespace populace {
namespace {

/// Root motion is the root's mean position over this many seconds to either side. The rest is sway.
constexpr double rootMotionWindow = 0.6;
constexpr float maxSway = 0.35F;
/// Detail bones do not count.
float poseDistance(std::span<const Transform> a, std::span<const Transform> b) {
    a = a.first(std::min<std::size_t>(a.size(), BoneCount));
    float sum = 0;
    for (std::size_t joint = 0; joint < a.size(); ++joint) {
        sum += 2 * halfAngleBetween(a[joint].rotation, b[joint].rotation);
    }
    return sum / static_cast<float>(a.size());
}

} // namespace

Clip withoutRootMotion(Clip clip) {
    std::vector<glm::dvec2> sums{{0, 0}};
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        sums.push_back(sums.back() + glm::dvec2(onGround(clip.pose(frame).front().translation)));
    }
    const auto window = static_cast<std::size_t>(rootMotionWindow / clip.frameTime);
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        const std::size_t reach = std::min({window, frame, clip.frames() - 1 - frame});
        const Vec2 rootMotion((sums[frame + reach + 1] - sums[frame - reach]) /
                              static_cast<double>(2 * reach + 1));
        Vec3& root = clip.poses[frame * clip.joints].translation;
        root = atHeight(noLongerThan(onGround(root) - rootMotion, maxSway), root.y);
    }
    return clip;
}

float seamErrorOf(const Clip& clip) {
    return poseDistance(clip.pose(0), clip.pose(clip.frames() - 1));
}

std::vector<LoopPoints> findLoopPoints(const Clip& clip) {
    constexpr std::size_t maxSamples = 240;
    constexpr std::size_t ahead =
        3; // Frames, to tell a pose on the way out from the same on the way back.
    const std::size_t stride = clip.frames() / maxSamples + 1;
    const double shortest = std::clamp(clip.seconds() / 4, 0.5, 3.0);
    std::vector<std::pair<float, LoopPoints>> tried;
    for (std::size_t from = 0; from + ahead < clip.frames(); from += stride) {
        for (std::size_t to = from + static_cast<std::size_t>(shortest / clip.frameTime);
             to + ahead < clip.frames(); to += stride) {
            const float error = poseDistance(clip.pose(from), clip.pose(to));
            // Rewards movement, or a motionless range would always win.
            const float movement = poseDistance(clip.pose(from), clip.pose((from + to) / 2));
            tried.push_back(
                {(error + poseDistance(clip.pose(from + ahead), clip.pose(to + ahead)) + 0.02F) /
                     std::sqrt(movement + 0.01F),
                 {static_cast<double>(from) * clip.frameTime,
                  static_cast<double>(to) * clip.frameTime, error}});
        }
    }
    std::ranges::stable_sort(tried, {}, &std::pair<float, LoopPoints>::first);
    std::vector<LoopPoints> best;
    for (const auto& candidate : tried) {
        const auto isNear = [&](const LoopPoints& taken) {
            return std::abs(taken.from - candidate.second.from) +
                       std::abs(taken.to - candidate.second.to) <
                   2 * shortest;
        };
        if (best.size() < 3 && std::ranges::none_of(best, isNear)) {
            best.push_back(candidate.second);
        }
    }
    return best;
}

std::size_t loopBlendFrames(const Clip& clip, double seconds) {
    return std::min(static_cast<std::size_t>(seconds / clip.frameTime), clip.frames() / 3);
}

Clip withLoopBlend(Clip clip, double seconds, float turn) {
    const std::size_t eased = loopBlendFrames(clip, seconds);
    Pose first(clip.pose(0).begin(), clip.pose(0).end());
    first.front() = Transform{.rotation = turned(turn, {0, 1, 0})} * first.front();
    for (std::size_t step = 1; step <= eased; ++step) {
        const std::size_t frame = clip.frames() - 1 - eased + step;
        Pose pose(clip.pose(frame).begin(), clip.pose(frame).end());
        blend(pose, first,
              glm::smoothstep(0.F, static_cast<float>(eased), static_cast<float>(step)));
        std::ranges::copy(pose, &clip.poses[frame * clip.joints]);
    }
    return clip;
}

} // namespace populace

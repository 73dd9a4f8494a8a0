#include "retarget/loop.h"

namespace populace {
namespace {

/// Travel is the root's mean position over this long to either side. The rest is sway.
constexpr double travelWindow = 0.6;
constexpr float widestSway = 0.35F;
constexpr double seam = 0.5;

void dropTravel(Clip& clip) {
    std::vector<glm::dvec2> sums{{0, 0}};
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        sums.push_back(sums.back() + glm::dvec2(onGround(clip.pose(frame).front().translation)));
    }
    const auto window = static_cast<std::size_t>(travelWindow / clip.frameTime);
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        const std::size_t reach = std::min({window, frame, clip.frames() - 1 - frame});
        const Vec2 travel((sums[frame + reach + 1] - sums[frame - reach]) /
                          static_cast<double>(2 * reach + 1));
        Vec3& root = clip.poses[frame * clip.joints].translation;
        root = atHeight(noLongerThan(onGround(root) - travel, widestSway), root.y);
    }
}

} // namespace

Clip loopedOnTheSpot(Clip clip) {
    dropTravel(clip);
    const std::size_t eased =
        std::min(static_cast<std::size_t>(seam / clip.frameTime), clip.frames() / 5);
    for (std::size_t step = 1; step <= eased; ++step) {
        const std::size_t frame = clip.frames() - 1 - eased + step;
        Pose pose(clip.pose(frame).begin(), clip.pose(frame).end());
        blend(pose, clip.pose(0),
              glm::smoothstep(0.F, static_cast<float>(eased), static_cast<float>(step)));
        std::ranges::copy(pose, &clip.poses[frame * clip.joints]);
    }
    return clip;
}

} // namespace populace

#include "retarget/root_track.h"

#include "retarget/clip_edits.h"
#include "retarget/footing.h"

#include <tuple>

namespace populace {
namespace {

/// Seconds to either side: about a step.
constexpr double swayWindow = 0.45;

/// Fits a line to the values round each one. Unlike a mean, that keeps the speed at the ends.
std::vector<Vec2> locallyLinear(std::span<const Vec2> values, std::size_t reach) {
    std::vector<Vec2> smooth;
    for (std::size_t middle = 0; middle < values.size(); ++middle) {
        // Near an end the window is wider, so that it still spans a step.
        const std::size_t toEnd = std::min({middle, values.size() - 1 - middle, reach});
        const std::size_t width = reach + (reach - toEnd) / 2;
        float weights = 0;
        float times = 0;
        float squares = 0;
        Vec2 sum(0);
        Vec2 moment(0);
        for (std::size_t i = middle - std::min(middle, width);
             i < std::min(middle + width + 1, values.size()); ++i) {
            const float time = static_cast<float>(i) - static_cast<float>(middle);
            const float weight = static_cast<float>(width + 1) - std::abs(time);
            weights += weight;
            times += weight * time;
            squares += weight * time * time;
            sum += weight * (values[i] - values[middle]);
            moment += weight * time * (values[i] - values[middle]);
        }
        const float spread = weights * squares - square(times);
        smooth.push_back(values[middle] +
                         (spread > tiny ? (squares * sum - times * moment) / spread : Vec2(0)));
    }
    return smooth;
}

/// The frames before and after one, or the frame itself at an end, and the seconds between them.
std::tuple<const RootPose&, const RootPose&, float> around(std::span<const RootPose> track,
                                                           std::size_t frame, double frameTime) {
    const std::size_t before = std::max<std::size_t>(frame, 1) - 1;
    const std::size_t after = std::min(frame + 1, track.size() - 1);
    return {track[before], track[after],
            static_cast<float>(static_cast<double>(std::max<std::size_t>(after - before, 1)) *
                               frameTime)};
}

} // namespace

std::vector<RootPose> rootTrackOf(const Clip& clip) {
    std::vector<Vec2> places;
    std::vector<Vec2> headings;
    float heading = 0;
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        const std::span pose = clip.pose(frame);
        // The hips and the shoulders swing against each other, and stay level in a bow.
        const Quat chest = pose[Hips].rotation * pose[Spine].rotation * pose[Chest].rotation;
        const Vec2 left = onGround(2.F * (pose[Hips].rotation * toLeft) + chest * toLeft);
        heading += wrapped(headingOf(rightOf(left)) - heading);
        places.push_back(onGround(pose[Hips].translation));
        headings.emplace_back(heading, 0);
    }
    const auto reach = static_cast<std::size_t>(std::clamp(swayWindow / clip.frameTime, 1.0, 64.0));
    places = locallyLinear(places, reach * 2 / 3);
    headings = locallyLinear(headings, reach);
    std::vector<RootPose> track;
    track.reserve(places.size());
    for (std::size_t frame = 0; frame < places.size(); ++frame) {
        track.push_back({places[frame], headings[frame].x});
    }
    return track;
}

Vec2 rootVelocityAt(std::span<const RootPose> track, std::size_t frame, double frameTime) {
    const auto [before, after, seconds] = around(track, frame, frameTime);
    return fromBody(after.position - before.position, direction(-track[frame].heading)) / seconds;
}

float rootTurnRateAt(std::span<const RootPose> track, std::size_t frame, double frameTime) {
    const auto [before, after, seconds] = around(track, frame, frameTime);
    return (after.heading - before.heading) / seconds;
}

Clip withTravelRestored(Clip clip) {
    constexpr float slowestGait = 0.3F;
    const Sole sole(stockBones());
    const FootTracks feet = footTracksOf(stockBones(), clip);
    std::vector<Vec2> slides; // Of the lower foot, while it is on the ground.
    for (std::size_t frame = 1; frame < clip.frames(); ++frame) {
        const std::vector<Transform>& foot =
            sole.height(feet[0][frame]) < sole.height(feet[1][frame]) ? feet[0] : feet[1];
        if (std::max(sole.height(foot[frame - 1]), sole.height(foot[frame])) < 0.03F) {
            const Vec3 pivot = sole.pivot(foot[frame].rotation).first;
            slides.push_back(onGround(foot[frame] * pivot - foot[frame - 1] * pivot) /
                             static_cast<float>(clip.frameTime));
        }
    }
    Vec2 median(0);
    for (int axis = 0; axis < 2 && !slides.empty(); ++axis) {
        std::ranges::sort(slides, {}, [&](Vec2 slide) { return slide[axis]; });
        median[axis] = slides[slides.size() / 2][axis];
    }
    const float speed = glm::length(median);
    if (speed > slowestGait &&
        glm::length(rootMotionOf(clip)) < speed * static_cast<float>(clip.seconds()) / 2) {
        for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
            clip.poses[frame * clip.joints].translation -= atHeight(
                median * static_cast<float>(static_cast<double>(frame) * clip.frameTime), 0);
        }
    }
    return clip;
}

} // namespace populace

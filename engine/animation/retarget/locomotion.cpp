#include "retarget/locomotion.h"

#include "core/language.h"

#include <utility>

namespace populace {
namespace {

// In seconds.
constexpr double judgedWithin = 0.4; ///< To either side of a frame.
constexpr double longestTransition = 0.7;
constexpr double shortestStretch = 0.5;
/// A take that has this much of a steady walk or run is used, whatever else it has.
constexpr double convincingTravel = 4;

constexpr float leastShareOfTake = 0.7F;

/// What one frame is judged by.
struct FrameTraits {
    Vec2 velocity{0};    ///< The root's, in its own axes.
    float handSpeed = 0; ///< Of the faster hand, against the root.
    float turnRate = 0;
    bool upright = false;
};

std::vector<FrameTraits> traitsOf(const Clip& clip, std::span<const RootPose> track) {
    const float standing = stockBones()[Hips].rest.translation.y;
    std::vector<FrameTraits> traits;
    std::array<Vec3, 2> hands{};
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        const Pose pose = toModelSpace(stockBones(), clip.pose(frame).first(BoneCount));
        const Transform toRoot = track[frame].transform().inverse();
        const std::array before = std::exchange(
            hands, {toRoot * pose[LeftHand].translation, toRoot * pose[RightHand].translation});
        const float moved =
            std::max(glm::distance(hands[0], before[0]), glm::distance(hands[1], before[1]));
        const float height = pose[Hips].translation.y / standing;
        traits.push_back(
            {rootVelocityAt(track, frame, clip.frameTime),
             frame > 0 ? moved / static_cast<float>(clip.frameTime) : 0,
             rootTurnRateAt(track, frame, clip.frameTime),
             height > 0.6F && height < 1.25F && (pose[Chest].rotation * toTop).y > 0.5F});
    }
    return traits;
}

/// It keeps to one direction in its own axes, and does not spin.
bool travels(std::span<const FrameTraits> window) {
    Vec2 sum(0);
    float distance = 0;
    float turn = 0;
    for (const FrameTraits& frame : window) {
        sum += frame.velocity;
        distance += glm::length(frame.velocity);
        turn += std::abs(frame.turnRate);
    }
    const auto count = static_cast<float>(window.size());
    return distance > slowestTravel * count && glm::length(sum) > 0.93F * distance &&
           turn < 2.5F * count;
}

bool standsQuietly(std::span<const FrameTraits> window) {
    constexpr float quietHand = 0.45F;
    float hands = 0;
    for (const FrameTraits& frame : window) {
        hands += frame.handSpeed;
    }
    return glm::length(window[window.size() / 2].velocity) < slowestTravel &&
           hands < quietHand * static_cast<float>(window.size());
}

} // namespace

Result<std::vector<FrameRange>> findLocomotion(const Clip& clip, std::span<const RootPose> track) {
    const auto framesIn = [&](double seconds) {
        return static_cast<std::size_t>(seconds / clip.frameTime);
    };
    const std::vector<FrameTraits> traits = traitsOf(clip, track);
    const std::size_t reach = std::min<std::size_t>(framesIn(judgedWithin), 64);
    std::vector<bool> usable(traits.size());
    std::vector<bool> travelling(traits.size());
    for (std::size_t frame = 0; frame < traits.size(); ++frame) {
        const std::span window = std::span(traits)
                                     .first(std::min(frame + reach + 1, traits.size()))
                                     .subspan(frame - std::min(frame, reach));
        travelling[frame] = traits[frame].upright && travels(window);
        usable[frame] = travelling[frame] || (traits[frame].upright && standsQuietly(window));
    }
    const bool convinces = std::ranges::any_of(rangesOf(travelling), [&](const FrameRange& range) {
        return range.end - range.first > framesIn(convincingTravel);
    });
    const bool mostly = static_cast<float>(std::ranges::count(usable, true)) >=
                        leastShareOfTake * static_cast<float>(usable.size());
    fillGaps(usable, framesIn(longestTransition));
    std::vector<FrameRange> stretches = rangesOf(usable);
    std::erase_if(stretches, [&](const FrameRange& range) {
        return range.end - range.first <= std::max<std::size_t>(framesIn(shortestStretch), 2);
    });
    if (stretches.empty() || !(convinces || mostly)) {
        return error(clip.seconds() < shortestStretch
                         ? say("it is too short to hold a step")
                         : say("it is not of a person who walks, runs or stands"));
    }
    return stretches;
}

} // namespace populace

#include "retarget/footing.h"

#include <numeric>
#include <optional>

namespace populace {
namespace {

float groundSpeed(const Transform& before, const Transform& after, const Vec3& point,
                  double seconds) {
    return glm::length(onGround(after * point - before * point)) / static_cast<float>(seconds);
}

/// The heights above 0 of the heel and of the ground under the ball.
std::array<float, 2> heightsOf(const Transform& foot, const Sole& sole) {
    return {(foot * sole.heel).y, (foot * sole.ball).y - sole.ankleHeight - sole.ball.y};
}

/// The height that the soles come down to.
float groundUnder(const FootTracks& feet, const Sole& sole) {
    std::vector<float> lowest;
    lowest.reserve(feet[0].size());
    for (std::size_t frame = 0; frame < feet[0].size(); ++frame) {
        lowest.push_back(std::min(std::ranges::min(heightsOf(feet[0][frame], sole)),
                                  std::ranges::min(heightsOf(feet[1][frame], sole))));
    }
    std::ranges::sort(lowest);
    return lowest.empty() ? 0 : lowest[lowest.size() / 4];
}

} // namespace

FootTracks footTracksOf(const Rig& rig, const Clip& clip) {
    FootTracks feet;
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        const std::span pose = clip.pose(frame);
        for (std::size_t side = 0; const Limb& leg : {leftLeg, rightLeg}) {
            Transform foot = pose[Hips];
            for (const Bone bone : {leg.upper, leg.lower, leg.end}) {
                foot = foot * Transform{rig[bone].rest.translation, pose[bone].rotation};
            }
            feet.at(side++).push_back(foot);
        }
    }
    return feet;
}

FootContacts findStances(const Clip& clip) {
    constexpr float highestSole = 0.05F;
    constexpr float fastestPivot = 0.35F;
    // The faster the body, the less still a planted foot is in a capture.
    constexpr float shareOfBodySpeed = 0.2F;
    const Sole sole(stockBones());
    const FootTracks feet = footTracksOf(stockBones(), clip);
    FootContacts contacts;
    for (std::size_t side = 0; side < 2 && clip.frames() > 1; ++side) {
        const std::vector<Transform>& foot = feet.at(side);
        std::vector<bool> down(foot.size());
        for (std::size_t frame = 1; frame < foot.size(); ++frame) {
            const auto speedOf = [&](const Vec3& point) {
                return groundSpeed(foot[frame - 1], foot[frame], point, clip.frameTime);
            };
            const float body = groundSpeed(clip.pose(frame - 1)[Hips], clip.pose(frame)[Hips],
                                           Vec3(0), clip.frameTime);
            if (std::max(sole.height(foot[frame - 1]), sole.height(foot[frame])) < highestSole &&
                std::min(speedOf(sole.heel), speedOf(sole.ball)) <
                    fastestPivot + shareOfBodySpeed * body) {
                down[frame - 1] = down[frame] = true;
            }
        }
        fillGaps(down, 2);
        for (const auto [first, end] : rangesOf(down)) {
            if (end - first > 2) {
                contacts.at(side).push_back({static_cast<double>(first) * clip.frameTime,
                                             static_cast<double>(end - 1) * clip.frameTime});
            }
        }
    }
    return contacts;
}

std::vector<FootStates> footingOf(const Clip& clip, const FootContacts& contacts) {
    const FootTracks feet = footTracksOf(stockBones(), clip);
    std::vector<FootStates> footing(clip.frames());
    for (std::size_t side = 0; side < 2; ++side) {
        const std::vector<Transform>& foot = feet.at(side);
        for (const auto [first, end] : framesOf(contacts.at(side), clip.frameTime, foot.size())) {
            for (std::size_t frame = first; frame < end; ++frame) {
                const Quat& before = foot[std::max<std::size_t>(frame, 1) - 1].rotation;
                footing[frame].at(side) = {true,
                                           twistOf(foot[frame].rotation * glm::conjugate(before)) /
                                               static_cast<float>(clip.frameTime)};
            }
        }
    }
    return footing;
}

std::vector<float> bearingSpeeds(const FootTracks& feet, const Sole& sole, float legLength,
                                 double frameTime) {
    const float highest = groundUnder(feet, sole) + 0.028F * legLength;
    const std::array points{sole.heel, sole.ball};
    std::vector<float> speeds;
    for (std::size_t frame = 1; frame < feet[0].size(); ++frame) {
        std::optional<float> slowest;
        for (const std::vector<Transform>& foot : feet) {
            const std::array before = heightsOf(foot[frame - 1], sole);
            const std::array after = heightsOf(foot[frame], sole);
            for (std::size_t i = 0; i < points.size(); ++i) {
                if (std::max(before.at(i), after.at(i)) < highest) {
                    const float speed =
                        groundSpeed(foot[frame - 1], foot[frame], points.at(i), frameTime);
                    slowest = std::min(slowest.value_or(speed), speed);
                }
            }
        }
        if (slowest) {
            speeds.push_back(*slowest);
        }
    }
    return speeds;
}

float footSlideOf(const FootTracks& feet, const Sole& sole, float legLength, double frameTime) {
    const std::vector<float> speeds = bearingSpeeds(feet, sole, legLength, frameTime);
    return std::accumulate(speeds.begin(), speeds.end(), 0.F) /
           static_cast<float>(std::max<std::size_t>(speeds.size(), 1));
}

} // namespace populace

#pragma once

#include "retarget/contacts.h"
#include "retarget/sole.h"

// When a humanoid's feet bear its weight, and how much they slide while they do.

namespace populace {

/// The left and right ankles in each frame, in model space.
using FootTracks = std::array<std::vector<Transform>, 2>;

FootTracks footTracksOf(const Rig& rig, const Clip& clip);

/// The times from each heel strike to its toe-off, in a clip on the stock bones: while the heel or
/// the ball is low and nearly still.
FootContacts findStances(const Clip& clip);

struct FootState {
    bool down = false;
    float twist = 0; ///< How fast it turns to the left, in radians a second.
};

/// The left foot's, then the right's.
using FootStates = std::array<FootState, 2>;

/// One for each frame of a clip on the stock bones.
std::vector<FootStates> footingOf(const Clip& clip, const FootContacts& contacts);

/// The part of a rotation that is about the vertical, as an angle.
inline float twistOf(const Quat& rotation) {
    return 2 * headingOf({rotation.w < 0 ? -rotation.y : rotation.y, std::abs(rotation.w)});
}

/// For each step from frame to frame in which the body is on level ground: the speed along the
/// ground of the heel or ball that bears its weight. It is judged from the tracks alone. Of the
/// points that are within 2 cm of the ground on a stock body, it is the slowest.
std::vector<float> bearingSpeeds(const FootTracks& feet, const Sole& sole, float legLength,
                                 double frameTime);

/// Foot slide: the mean of the `bearingSpeeds`.
float footSlideOf(const FootTracks& feet, const Sole& sole, float legLength, double frameTime);

} // namespace populace

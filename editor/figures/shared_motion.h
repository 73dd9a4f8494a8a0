#pragma once

#include "asset/playback.h"
#include "bodies/actor.h"

namespace populace {

class ImportedBody;
struct OwnMotion;

/// A stretch of motion whose poses distant figures share: one stride of a humanoid's gait, one
/// cycle of any stock gait, or one second of anything else.
struct SharedMotion {
    // A gesture or a performance, and the captured gaits under it.
    std::optional<decltype(Act::stock)> act;
    const Mocap* mocap = nullptr;
    Gaits gaits;
    bool idles = false; ///< By a clip of those gaits.
    // Or else one of an imported body's own motions.
    std::optional<std::uint8_t> ownUse;
    const NamedGesture* ownGesture = nullptr;
    int second = 0;
    bool landed = false;                    ///< The body is a flier, and is on the ground.
    std::uint8_t speed = 0;                 ///< An index into a few usual speeds.
    std::optional<std::array<int, 2>> seat; ///< Its height and how far ahead it is, in steps.

    bool isCycle() const { return !act && !ownUse && !idles; }
    std::size_t poses() const { return isCycle() ? 12 : 24; }
    auto operator<=>(const SharedMotion&) const = default;
};

/// Which shared pose a figure shows.
struct SharedPoseKey {
    SharedMotion motion;
    std::size_t pose = 0;
};

/// For a body that an `Actor` would animate. `speed` and `seat` are scaled to its modelled size.
SharedPoseKey sharedPoseKey(const std::optional<Act>& act, const Gaits& gaits, float speed,
                            float phase, const std::optional<Vec3>& seat);
SharedPoseKey sharedPoseKey(const ImportedBody& body, const OwnMotion& motion);

struct SharedPose {
    std::vector<Affine> joints;
    PlaybackState playback;
};

/// The poses of a motion. One of `archetype` and `imported` may be null.
std::vector<SharedPose> sharedPosesOf(const SharedMotion& motion, const Archetype* archetype,
                                      const ImportedBody* imported, bool airborne);

} // namespace populace

#pragma once

#include "asset/asset.h"

#include <optional>

// Plays an asset's gestures on its own rig. Nothing here keeps state, so all who know when a
// gesture began see the same.

namespace populace {

/// How an asset stands at one instant.
struct PlaybackState {
    int clip = noClip; ///< With none, it is at rest.
    double frame = 0;  ///< May fall between two.
    Transform sway;    ///< Of the whole body.
};

/// How long a gesture takes, or nothing for a state, which lasts until it is ended.
std::optional<double> gestureDuration(const Asset& asset, const NamedGesture& gesture);

/// So many seconds into a gesture. A stock motion sways the whole body, as that needs no limbs.
PlaybackState gestureAt(const Asset& asset, const NamedGesture& gesture, double seconds);

/// What it does by itself, so many seconds after it set off or stopped. It stays on the spot.
PlaybackState gaitAt(const Asset& asset, bool moving, double seconds);

/// The mesh with its joints and patches applied. Its vertices are always the asset's, in order.
Mesh posedMesh(const Asset& asset, const PlaybackState& playback);

} // namespace populace

#pragma once

#include "asset/asset.h"

#include <optional>

// Plays an asset's gestures on its own rig. It is stateless, so all clients that know when a
// gesture began show the same pose.

namespace populace {

/// Identifies an asset's pose at one instant.
struct PlaybackState {
    int clip = noClip; ///< With none, it is at rest.
    double frame = 0;  ///< May be fractional.
    Transform sway;    ///< Applied to the whole body.
};

/// The state this many seconds into a gesture that loops or does not, whatever its own ending.
PlaybackState playbackStateOf(const Asset& asset, const NamedGesture& gesture, double seconds,
                              bool loops);

/// How long a gesture takes, or nothing for a state, which lasts until it is ended.
std::optional<double> gestureDuration(const Asset& asset, const NamedGesture& gesture);

/// The state this many seconds into a gesture. A stock motion sways the whole body, which needs no
/// limbs.
PlaybackState gestureAt(const Asset& asset, const NamedGesture& gesture, double seconds);

/// The walk or idle state, this many seconds after the body set off or stopped. Root motion is
/// removed.
PlaybackState gaitAt(const Asset& asset, bool moving, double seconds);

/// The same for one of its gestures, played as a gait: it loops, without its root motion.
PlaybackState gaitAt(const Asset& asset, const NamedGesture& gait, double seconds);

/// How far a gait travels along the ground each time that it loops.
Vec2 rootMotionOf(const Asset& asset, const NamedGesture& gait);

/// The asset's vertices as a clip's morph weights and patch tracks leave them, before any joint
/// moves them. Those of a hidden patch have an opacity of 0.
std::vector<Vertex> deformedVertices(const Asset& asset, const PlaybackState& playback);

/// The mesh's triangles, and then those that are hidden at rest.
std::vector<Triangle> allTriangles(const Asset& asset);

/// The mesh with its joints and patches applied, for measuring: its normals are those of the rest
/// pose. Its vertices are always the asset's, in order.
Mesh posedMesh(const Asset& asset, const PlaybackState& playback);

} // namespace populace

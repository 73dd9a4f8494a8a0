#pragma once

#include "nodes.h"

struct aiAnimation; // NOLINT(readability-identifier-naming): the name is Assimp's
struct aiNodeAnim;  // NOLINT(readability-identifier-naming): likewise

namespace populace::models {

/// For each node, the keys that one animation has for it, or null.
using Tracks = std::vector<const aiNodeAnim*>;

Tracks findTracks(const aiAnimation& animation, const Nodes& nodes);

/// For each node, whether an animation moves it as a part of the scene's main figure.
std::vector<bool> findAnimated(const aiScene& scene, const Nodes& nodes);

/// The time range of some tracks' keys, in their animation's ticks.
struct Timing {
    double start = 0;
    double end = 0;
    double step = 0; ///< The median gap in the densest track, or 0 if nothing moves.
};

Timing timingOf(const Tracks& tracks);

/// Samples a node's local transform. What the track has no keys for stays as in `saved`.
glm::mat4 transformAt(const aiNodeAnim& track, double tick, const glm::mat4& saved);

} // namespace populace::models

#pragma once

#include "formats/models/source_scene.h"

#include <span>

namespace populace::models {

/// Writes a channel's numbers at a time. The first and last keys hold beyond their times.
void sampleChannel(const Channel& channel, double seconds, std::span<float> numbers);

/// Samples a node's local transform. What the track has no keys for stays as in `saved`.
glm::mat4 transformAt(const Track& track, double seconds, const glm::mat4& saved);

/// Whether a track ever takes a node from its saved transform.
bool moves(const Track& track, const glm::mat4& saved);

/// The times at which a track's stepped channels jump.
std::vector<double> stepTimes(const Track& track);

/// The time range of some tracks' keys, in seconds.
struct Timing {
    double start = 0;
    double end = 0;
    double step = 0;     ///< The median gap in the densest channel, or 0 if nothing moves.
    bool curved = false; ///< Whether any is cubic.
};

Timing timingOf(std::span<const Track* const> tracks);

} // namespace populace::models

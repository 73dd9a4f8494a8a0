#pragma once

#include "asset/light.h"
#include "scene/camera.h"

#include <span>
#include <vector>

// Clustered shading: the view is cut into tiles, and those into slices by distance. A pixel is lit
// only by the lights that reach its cluster.

namespace populace {

constexpr int clusterColumns = 24;
constexpr int clusterRows = 12;
/// The first slice ends 1 m ahead, and the last has no end.
constexpr int clusterSlices = 20;
constexpr float slicesPerDoubling = 2;
constexpr int clusterSize = 32;
constexpr std::size_t maxLightsInView = 1024;

/// The lights that reach into a view, nearest first.
std::vector<Light> lightsInView(std::span<const Light> lights, const Camera& camera);

/// For each slice, each row from the bottom and each column, `clusterSize` indices of lights. The
/// brightest there come first, and -1 fills the rest.
std::vector<float> clusterLights(std::span<const Light> lights, const Camera& camera);

} // namespace populace

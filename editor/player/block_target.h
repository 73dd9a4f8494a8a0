#pragma once

#include "scene/camera.h"
#include "spatial/scenery.h"
#include "tick/blocks.h"

class QPainter;

namespace populace {

/// What a builder is pointing at.
struct BlockTarget {
    std::optional<BlockCell> free;  ///< Where a new block would go.
    std::optional<BlockCell> taken; ///< The block that is pointed at.
};

/// Follows a ray to the first block, solid or ground within reach of the eyes.
BlockTarget raycastBlocks(const Ray& ray, const Vec3& eyes, const Scenery& scenery,
                          const Blocks& blocks);

void paintOutline(QPainter& painter, const Camera& camera, BlockCell cell, Colour colour);

} // namespace populace

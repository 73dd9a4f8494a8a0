#pragma once

#include "asset/bounding_box.h"
#include "document/document.h"
#include "scene/camera.h"

// The shapes of walls and props, for picking and framing them.

namespace populace {

struct SceneryHit {
    float distance = 0;
    std::optional<Handle> handle; ///< None for what hides the things behind it but is not picked.
};

/// The nearest wall or prop along a ray. Hidden and locked ones are passed through, except for
/// locked models and the ground's model, whose floors would otherwise not hide anyone.
std::optional<SceneryHit> raycastScenery(const Document& document, const Ray& ray);

/// The corners of a model prop's bounding box, turned with it. Bits 0, 1 and 2 of an index choose
/// the side along X, Y and Z. None for a stock shape.
std::optional<std::array<Vec3, 8>> modelBoxOf(const Prop& prop, const Assets& assets);

/// The bounds of a wall or a prop.
BoundingBox sceneryBoundsOf(const Document& document, Handle handle);

/// Whether it is a prop that is large enough to be a building or a level.
bool isBuildingSized(const Document& document, Handle handle);

} // namespace populace

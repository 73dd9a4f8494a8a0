#pragma once

#include "asset/asset.h"
#include "world/entities.h"

namespace populace {

/// The render and collision meshes of a prop, in world space.
struct PropGeometry {
    Mesh visible;
    Mesh water;
    /// Colliders. Each blocks by its convex outline, from its lowest point to its highest.
    std::vector<Mesh> solids;
};

/// A model that is missing shows as a checkered box.
PropGeometry buildPropGeometry(const Prop& prop, const Assets& assets);

} // namespace populace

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
    /// The same, but people may step onto these and stand on their flat tops.
    std::vector<Mesh> floors;
    /// A collider that is taken triangle by triangle, as an imported model is.
    Mesh slopes;
};

/// A model that is missing shows as a checkered box. An imported one has no collider here: its
/// `modelMeshOf` is one.
PropGeometry buildPropGeometry(const Prop& prop, const Assets& assets);

} // namespace populace

#pragma once

#include "asset/asset.h"
#include "world/entities.h"

namespace populace {

/// What a prop is made of, where it stands.
struct PropGeometry {
    Mesh visible;
    Mesh water;
    /// Each blocks by its convex outline, from its lowest point to its highest.
    std::vector<Mesh> solids;
};

/// A model that is missing shows as a checkered box.
PropGeometry buildPropGeometry(const Prop& prop, const Assets& assets);

} // namespace populace

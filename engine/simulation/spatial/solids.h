#pragma once

#include "asset/asset.h"
#include "spatial/terrain.h"
#include "world/entities.h"

// The collision shapes of walls and props.

namespace populace {

/// An upright prism over a convex outline, with its edge rounded by `radius`. An outline of two
/// points makes a thin wall.
struct Solid {
    std::string id;
    std::vector<Vec2> outline;
    float radius = 0;
    float bottom = 0;
    float top = 0;

    std::vector<Barrier> sides() const;
    Area area() const;
    /// Whether the point is inside the outline, or within `margin` of the edge.
    bool covers(Vec2 point, float margin) const;
};

Mesh meshOf(const Wall& wall, const Terrain& terrain);

Solid solidOf(const Wall& wall, const Terrain& terrain);

std::vector<Solid> solidsOf(const Prop& prop, const Assets& assets);

} // namespace populace

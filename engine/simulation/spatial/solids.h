#pragma once

#include "asset/asset.h"
#include "spatial/mesh_collider.h"
#include "world/entities.h"

// The collision shapes of walls and props.

namespace populace {

/// An upright prism over a convex outline, with its edge rounded by `radius`. An outline of two
/// points makes a thin wall.
struct Solid {
    std::string id;
    std::vector<Vec2> outline; ///< Anticlockwise, seen from above.
    float radius = 0;
    float bottom = 0;
    float top = 0;
    bool walkable = false; ///< Its top is a floor.

    std::vector<Barrier> sides() const;
    Area area() const;
    /// Whether the point is inside the outline, or within `margin` of the edge.
    bool covers(Vec2 point, float margin) const;
};

/// An approximate convex hull: the furthest points in each of 16 directions, counted from
/// `heading`.
Solid convexSolid(const std::string& id, const Mesh& mesh, float heading);

/// `base` is the lowest and the highest ground under the wall.
Mesh meshOf(const Wall& wall, Interval base);
Solid solidOf(const Wall& wall, Interval base);

/// Convex pieces are prisms, which are quicker to test than their triangles.
struct PropColliders {
    std::vector<Solid> solids;
    std::optional<PlacedMesh> mesh;
};

/// Takes a prop from a `PropResolver`.
PropColliders collidersOf(const Prop& prop, const Assets& assets);

} // namespace populace

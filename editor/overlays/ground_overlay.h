#pragma once

#include "figures/meshes.h"

namespace populace {

class Scenery;

/// Coloured triangles that lie on the floors, for both the plan view and the renderer.
struct GroundOverlay {
    Mesh mesh; ///< Its lowest triangles come first.
    RenderMeshes meshes;
    bool isGrid = false; ///< It holds only cells.

    void addTriangle(const std::array<Vec3, 3>& corners, Colour colour);
    /// Adds a square that follows the floor, `lift` above it.
    void addCell(const Vec3& middle, float side, float lift, Colour colour, const Scenery& scenery);
    /// Call once all the triangles have been added.
    void finish();
};

} // namespace populace

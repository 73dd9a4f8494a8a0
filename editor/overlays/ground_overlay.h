#pragma once

#include "figures/meshes.h"

namespace populace {

/// Coloured triangles that lie on the floors, for both the plan view and the renderer.
struct GroundOverlay {
    Mesh mesh; ///< Its lowest triangles come first.
    RenderMeshes meshes;

    void addTriangle(const std::array<Vec3, 3>& corners, Colour colour);
    /// Call once all the triangles have been added.
    void finish();
};

} // namespace populace

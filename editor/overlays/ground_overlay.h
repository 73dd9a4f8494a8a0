#pragma once

#include "figures/meshes.h"
#include "spatial/scenery.h"

namespace populace {

/// Coloured quads that lie on the ground, for both the plan view and the renderer.
struct GroundOverlay {
    Mesh mesh; ///< Four vertices to a patch.
    RenderMeshes meshes;

    void addPatch(const Area& area, Colour colour, const Scenery& scenery, float above);
    /// Call once all the patches have been added.
    void finish() {
        meshes = mesh.vertices.empty() ? RenderMeshes() : toRenderMeshes(mesh, Surface::Ground);
    }
};

} // namespace populace

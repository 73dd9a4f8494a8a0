#pragma once

#include "figures/meshes.h"
#include "spatial/terrain.h"

namespace populace {

/// Patches of colour that lie on the ground, for both the plan and the renderer.
struct GroundOverlay {
    Mesh mesh; ///< Four vertices to a patch.
    RenderMeshes meshes;

    void addPatch(const Area& area, Colour colour, const Terrain& terrain, float above);
    /// Once all the patches are there.
    void finish() {
        meshes = mesh.vertices.empty() ? RenderMeshes() : toRenderMeshes(mesh, Surface::Ground);
    }
};

} // namespace populace

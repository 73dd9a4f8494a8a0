#pragma once

#include "figures/meshes.h"
#include "spatial/terrain.h"

namespace populace {

/// Patches of colour that lie on the ground, for both the plan and the renderer.
struct Carpet {
    Mesh mesh; ///< Four vertices to a patch.
    Pieces pieces;

    void addPatch(const Area& area, Colour colour, const Terrain& terrain, float above);
    /// Once all the patches are there.
    void finish() { pieces = mesh.vertices.empty() ? Pieces() : piecesOf(mesh, Surface::Ground); }
};

} // namespace populace

#pragma once

#include "bodies/skin.h"
#include "figures/simplify.h"

// Conversion of the engine's meshes to the renderer's.

namespace populace {

/// A mesh split by material: one part for each combination of texture, opacity and shading.
using RenderMeshes = std::vector<std::shared_ptr<const RenderMesh>>;

/// `model` has the materials that the vertices name, if it is imported. The cartoon look draws
/// such scenery from both sides, but for what is translucent. A mesh with no model suits both
/// looks.
RenderMeshes toRenderMeshes(const Mesh& mesh, Surface surface,
                            const std::shared_ptr<const Asset>& model = {},
                            Look look = Look::Cartoon);

/// A skinned mesh with its normals, ready to be split and simplified.
struct FigureMesh {
    Mesh mesh;
    std::vector<Influences> skin;
    std::vector<Paint> paints; ///< For each vertex, or none.
    std::vector<int> slots;    ///< Likewise, as in `RenderVertex`.
    std::shared_ptr<const Asset> model;
    Look look = Look::Cartoon;
    float share = 1; ///< Of the whole figure's area, if its triangles are only some of them.
};

/// One level of detail (LOD) of a skinned mesh.
struct Lod {
    float error = 0; ///< How far it may deviate from the surface, as a share of the figure's size.
    std::size_t influences = maxInfluences; ///< The most joints that a vertex follows.
    Seams seams = Seams::Kept;
};

/// `size` is that of the whole figure.
RenderMeshes toRenderMeshes(const FigureMesh& figure, const Lod& lod, float size);
RenderMeshes toRenderMeshes(const Skin& skin, Lod lod = {}, float size = 0);

/// A vertex's colour times that of its material, packed.
float baseColourOf(const Vertex& vertex, const Asset* model);

/// The face's normals all point out of the head.
RenderMeshes faceRenderMeshes();

} // namespace populace

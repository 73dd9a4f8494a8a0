#pragma once

#include "scene/render_scene.h"

#include <optional>

// How a look draws a material.

namespace populace {

/// What triangles must share to be drawn in one call. Colours are in their vertices.
struct RenderState {
    TextureMap map;
    float opacity = 1;
    float alphaCutoff = 0;
    bool blended = false;
    bool twoSided = false;
    bool smooth = false;
    bool usesVertexOpacity = false;
    // Only for the realistic look.
    Finish finish;
    std::array<TextureMap, detailMaps> maps;

    bool hasDetailMaps() const { return maps != decltype(maps)(); }
    auto operator<=>(const RenderState&) const = default;
};

/// For the triangle that starts at this corner. Nothing if it is never seen.
std::optional<RenderState> renderStateOf(const Vertex& corner, const Asset* model, Surface surface,
                                         Look look);

/// A mesh with no geometry yet.
RenderMesh renderMeshFor(const RenderState& state, Surface surface,
                         const std::shared_ptr<const Asset>& model);

DetailVertex detailVertexOf(const Vertex& vertex, const RenderState& state);

/// Decides how much of a mesh can be seen through, once it has its vertices.
void judgeFaintness(RenderMesh& piece, Look look);

} // namespace populace

#pragma once

#include "bodies/skin.h"
#include "scene/picture.h"

// From the engine's meshes to the renderer's.

namespace populace {

/// One mesh for each image, opacity and kind of shading that something has.
using RenderMeshes = std::vector<std::shared_ptr<const RenderMesh>>;

RenderMeshes toRenderMeshes(const Mesh& mesh, Surface surface, std::span<const Image> images = {},
                            bool twoSided = false);

/// It may stray from the skin's surface by `error`, to save triangles.
RenderMeshes toRenderMeshes(const Skin& skin, float error, std::span<const Image> images = {},
                            bool twoSided = false);

/// The face's normals all point out of the head.
RenderMeshes faceRenderMeshes();

} // namespace populace

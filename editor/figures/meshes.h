#pragma once

#include "bodies/skin.h"
#include "scene/render_scene.h"

// Conversion of the engine's meshes to the renderer's.

namespace populace {

/// A mesh split by material: one part for each combination of texture, opacity and shading.
using RenderMeshes = std::vector<std::shared_ptr<const RenderMesh>>;

RenderMeshes toRenderMeshes(const Mesh& mesh, Surface surface, std::span<const Image> images = {},
                            bool twoSided = false);

/// Simplifies the mesh, which may then deviate from the skin's surface by up to `error`.
RenderMeshes toRenderMeshes(const Skin& skin, float error, std::span<const Image> images = {},
                            bool twoSided = false);

/// The face's normals all point out of the head.
RenderMeshes faceRenderMeshes();

} // namespace populace

#pragma once

#include "core/result.h"
#include "formats/models/source_scene.h"

namespace populace::models {

/// Joins every mesh that the scene's nodes place into one, with its materials, and its rig and skin
/// if it is a figure. Its animations become clips, and need no mesh.
Result<Asset> flatten(SourceScene scene);

/// The error for a model of this many triangles, which is more than `maxTriangles`.
Diagnostic tooManyTriangles(std::size_t triangles);

constexpr std::size_t maxMaterials = INT16_MAX;
Diagnostic tooManyMaterials();

} // namespace populace::models

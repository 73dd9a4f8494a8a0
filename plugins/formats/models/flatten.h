#pragma once

#include "asset/asset.h"
#include "materials.h"

namespace populace::models {

/// Joins every mesh that the scene's nodes place into one, with its images, and its rig and skin
/// if any mesh is skinned. Its animations become clips, and need no mesh. Images are looked for in
/// `searchPath`.
Result<Asset> flatten(const aiScene& scene, ColourModel shading, const SearchPath& searchPath);

} // namespace populace::models

#pragma once

#include "core/result.h"
#include "formats/models/source_scene.h"
#include "sdk/search_path.h"

namespace populace::models {

/// Reads glTF 2.0 as JSON or as GLB, and so VRM too. Version 1 is left to Assimp.
Result<SourceScene> readGltf(const std::filesystem::path& path, const SearchPath& searchPath);

} // namespace populace::models

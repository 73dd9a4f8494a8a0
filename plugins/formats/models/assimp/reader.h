#pragma once

#include "core/result.h"
#include "formats/models/source_scene.h"
#include "sdk/search_path.h"

namespace populace::models {

/// Reads FBX, Collada, OBJ, STL or PLY.
Result<SourceScene> readWithAssimp(const std::filesystem::path& file, const SearchPath& searchPath);

} // namespace populace::models

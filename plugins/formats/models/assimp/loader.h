#pragma once

#include "core/result.h"
#include "sdk/search_path.h"

#include <filesystem>
#include <memory>

struct aiScene; // NOLINT(readability-identifier-naming): the name is Assimp's

namespace populace::models {

/// A file as Assimp read it: its faces name real vertices, its coordinates are finite and its
/// polygons are cut into triangles. The root's transform gives metres and Y up, if the file states
/// its own.
using Scene = std::shared_ptr<const aiScene>;

Result<Scene> loadScene(const std::filesystem::path& file, const SearchPath& searchPath);

} // namespace populace::models

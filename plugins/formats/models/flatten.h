#pragma once

#include "asset/mesh.h"
#include "paint.h"

namespace populace::models {

/// Joins every mesh that the scene's nodes place into one. Images are looked for in `folder`.
Result<Mesh> flatten(const aiScene& scene, Shading shading, const std::filesystem::path& folder);

} // namespace populace::models

#pragma once

#include "formats/models/source_scene.h"
#include "formats/models/textures.h"

struct aiScene;    // NOLINT(readability-identifier-naming): the name is Assimp's
struct aiMaterial; // NOLINT(readability-identifier-naming): the name is Assimp's

namespace populace::models {

/// The material's maps name Assimp's UV sets. What has no place in it is noted in `leftOut`.
Material convertMaterial(const aiScene& scene, const aiMaterial& source, Textures& textures,
                         std::set<std::string>& leftOut);

/// These formats give colours in sRGB.
Colour colourOf(float red, float green, float blue);

} // namespace populace::models

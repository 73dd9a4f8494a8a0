#pragma once

#include "formats/models/source_scene.h"
#include "formats/models/textures.h"

#include <assimp/scene.h>

namespace populace::models {

/// The material's maps name Assimp's UV sets. What has no place in it is noted in `leftOut`.
Material convertMaterial(const aiScene& scene, const aiMaterial& source, Textures& textures,
                         std::set<std::string>& leftOut);

/// These formats give colours in sRGB.
Colour colourOf(const aiColor4D& colour);

} // namespace populace::models

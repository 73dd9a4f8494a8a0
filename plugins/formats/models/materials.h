#pragma once

#include "textures.h"

struct aiMesh; // NOLINT(readability-identifier-naming): the name is Assimp's

namespace populace::models {

/// What a format means by its colours.
enum class ColourModel {
    Gltf,    ///< Colours are linear, and the material's colour tints its texture.
    Classic, ///< Colours are sRGB, and a texture takes the place of the material's colour.
};

/// The mesh's vertices in its own axes, each with its colour and UV.
std::vector<Vertex> verticesWithMaterial(const aiScene& scene, const aiMesh& mesh,
                                         ColourModel colourModel, Textures& textures,
                                         Diagnostics& warnings);

} // namespace populace::models

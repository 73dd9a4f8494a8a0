#pragma once

#include "formats/models/gltf/accessors.h"

namespace populace::models {

/// Decodes a buffer view by its `EXT_meshopt_compression` object.
std::string decodeMeshopt(std::string_view packed, const Json& extension);

struct DracoMesh {
    std::vector<float> indices;
    std::map<std::string, Accessor> attributes;
};

/// Decodes a primitive that has `KHR_draco_mesh_compression`.
DracoMesh decodeDraco(GltfFile& file, const Json& primitive);

} // namespace populace::models

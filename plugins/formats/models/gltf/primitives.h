#pragma once

#include "formats/models/gltf/accessors.h"
#include "formats/models/gltf/materials.h"

namespace populace::models {

/// One primitive of a mesh. `bones` are those of its node's skin, if it has one. It notes in the
/// scene what it leaves out.
SourceMesh readPrimitive(const Json& mesh, const Json& primitive,
                         std::span<const BoneBinding> bones, Accessors& accessors,
                         GltfMaterials& materials, SourceScene& scene);

} // namespace populace::models

#pragma once

#include "glb_materials.h"

namespace populace::writers {

/// Adds a mesh that has triangles, as one primitive for each material. Returns its index.
int addMesh(tinygltf::Model& model, Materials& materials, const BakedMesh& part,
            const std::string& name);

} // namespace populace::writers

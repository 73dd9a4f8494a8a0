#pragma once

#include "formats/models/gltf/nodes.h"

namespace populace::models {

/// Adds what VRM 0, VRM 1 and VRM animations say of a figure: its humanoid bones, its expressions
/// and its springs.
void readVrm(const GltfFile& file, const NodeMap& nodeMap, SourceScene& scene);

} // namespace populace::models

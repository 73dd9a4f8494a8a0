#pragma once

#include "nodes.h"

namespace populace::models {

/// Moves the nodes from whatever pose the file was saved in to the one that its meshes were bound
/// in. What hangs from a bone moves with it.
void restoreBindPose(Nodes& nodes, const BoneBindings& ties);

} // namespace populace::models

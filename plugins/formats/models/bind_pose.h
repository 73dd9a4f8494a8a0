#pragma once

#include "nodes.h"

namespace populace::models {

/// Moves the nodes from whatever pose the file was saved in to the bind pose. A bone's descendants
/// move with it.
void restoreBindPose(Nodes& nodes, const BoneBindings& ties);

} // namespace populace::models

#pragma once

#include "formats/models/source_scene.h"

#include <span>

namespace populace::models {

/// Moves the nodes from whatever pose the file was saved in to the bind pose. A bone's descendants
/// move with it.
void restoreBindPose(Nodes& nodes, std::span<const SourceMesh> sources);

} // namespace populace::models

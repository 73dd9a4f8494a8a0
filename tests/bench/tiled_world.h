#pragma once

#include "world/project.h"

namespace populace::bench {

/// Copies of a world side by side on one ground, in rows of `columns`. Each has its own ids, so its
/// people keep to its own activities and sinks. The world may have no assets and no walls.
Project tiledWorld(const std::filesystem::path& worldFile, int copies, int columns);

} // namespace populace::bench

#pragma once

#include "levels/plan_walls.h"

#include <filesystem>

namespace populace::cli {

/// The lines of a DXF drawing's model space, with its blocks expanded and its curves cut into
/// straight pieces. The plan's name is left empty.
Result<PlanDrawing> readDxf(const std::filesystem::path& file);

} // namespace populace::cli

#pragma once

#include "apps/cli/commands.h"
#include "apps/cli/console.h"
#include "levels/plan_walls.h"

namespace populace::cli {

/// The index in `lengthUnits` of `--units`, if it was given.
std::optional<std::size_t> unitOption(const ImportOptions& options);

/// Adds a plan's walls to the world, and describes them. With `--store-only` it describes the
/// plan's lines instead, for the editor to choose from.
Result<Json> importPlan(const PlanDrawing& plan, const ImportOptions& options, World& world,
                        const Catalogue& catalogue);

} // namespace populace::cli

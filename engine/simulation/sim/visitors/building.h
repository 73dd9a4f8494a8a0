#pragma once

#include "core/result.h"
#include "sim/state.h"

namespace populace {

std::shared_ptr<const Scenery> withBlocks(std::shared_ptr<const Scenery> scenery,
                                          const Blocks& blocks);

/// Replaces all the blocks. They may be in any order.
void setBlocks(State& state, std::vector<BuildingBlock> blocks);

Result<Inhabitant> build(State& state, const Build& command);
Status demolish(State& state, const std::string& builder);

} // namespace populace

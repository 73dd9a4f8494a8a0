#pragma once

#include "sdk/writer.h"
#include "sim/state.h"

namespace populace {

/// The ground, and each wall and prop under its id. Fails if they are over the triangle limit.
Result<std::vector<BakedMesh>> bakedScenery(const Project& project, const State& state);

} // namespace populace

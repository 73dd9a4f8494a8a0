#pragma once

#include "sdk/writer.h"
#include "sim/state.h"

namespace populace {

/// The ground, and each wall and prop under its id. Refuses more than `maxTriangles`.
Result<std::vector<BakedMesh>> bakedScenery(const Project& project, const State& state);

} // namespace populace

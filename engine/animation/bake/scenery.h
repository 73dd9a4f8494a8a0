#pragma once

#include "sdk/writer.h"
#include "sim/state.h"

namespace populace {

/// The ground, and its areas, and each wall and link under its id.
std::vector<BakedMesh> bakedScenery(const Project& project, const State& state);

/// Every prop, in the order of their ids, where its author put it.
std::vector<BakedProp> bakedProps(const Project& project, const State& state);

/// Each lamp under its id, and each street lamp's light. The cartoon look has none.
std::vector<BakedLight> bakedLights(const Project& project, const State& state);

} // namespace populace

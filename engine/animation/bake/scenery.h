#pragma once

#include "sdk/writer.h"
#include "sim/state.h"

namespace populace {

/// The ground, and its areas, and each wall, prop and link under its id. Fails if they are over the
/// triangle limit.
Result<std::vector<BakedMesh>> bakedScenery(const Project& project, const State& state);

/// Each lamp under its id, and each street lamp's light. The cartoon look has none.
std::vector<BakedLight> bakedLights(const Project& project, const State& state);

/// A figure of one joint, whose clip has no frames yet.
BakedFigure bakedLiftCar(const PlacedLink& lift);

} // namespace populace

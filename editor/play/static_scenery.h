#pragma once

#include "scene/render_scene.h"
#include "world/project.h"
#include "world/sky.h"

namespace populace {

struct State;

/// The mesh of each wall and prop.
std::vector<std::pair<Handle, Mesh>> solidMeshes(const Project& project, const State& state);

/// Batches for all static geometry, out to the horizon.
std::vector<InstanceBatch> buildStaticScenery(const Project& project, const State& state);

Atmosphere atmosphereOf(const Sky& sky);

} // namespace populace

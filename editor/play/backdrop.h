#pragma once

#include "scene/picture.h"
#include "sim/state.h"

namespace populace {

/// The shape of each wall and prop.
std::vector<std::pair<Handle, Mesh>> solidMeshes(const Project& project, const State& state);

Backdrop backdropOf(const Project& project, const State& state);

} // namespace populace

#pragma once

#include "core/result.h"
#include "sim/state.h"

namespace populace {

/// Makes a running state that of a changed project. Agents are matched by id: each keeps its place,
/// and whatever it was doing that its new traits still allow. Indices change if agents come or go.
Status updateProject(State& state, const Project& project);

} // namespace populace

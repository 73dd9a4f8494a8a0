#pragma once

#include "core/result.h"
#include "sim/state.h"

namespace populace {

/// Applies an edited project to a running state (hot reload). Agents are matched by id: each keeps
/// its position, and whatever it was doing that its new traits still allow. Indices change if
/// agents are added or removed.
Status updateProject(State& state, const Project& project);

} // namespace populace

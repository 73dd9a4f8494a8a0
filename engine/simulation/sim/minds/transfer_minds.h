#pragma once

#include "sim/state.h"

namespace populace {

/// Carries minds and interactive props over to an edited world. `newIndices` gives each old
/// inhabitant's new index. A mind whose steps or states have changed restarts, but keeps its
/// variables and what it carries.
void transferMinds(const State& from, State& to, std::span<const Inhabitant> newIndices);

} // namespace populace

#pragma once

#include "sim/state.h"

namespace populace {

/// Carries minds and things over to a revised world. `newIndices` gives each old inhabitant's new
/// place. A mind whose steps or states have changed starts afresh, but keeps its variables and its
/// load.
void transferMinds(const State& from, State& to, std::span<const Inhabitant> newIndices);

} // namespace populace

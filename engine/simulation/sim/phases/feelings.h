#pragma once

#include "sim/kernels/kernels.h"

namespace populace {

/// Decides whom each agent reacts to: continues or ends the reactions under way, then lets what
/// each one sees start a new one. `targets` is scratch space.
void updateReactions(State& state, const Crowd& crowd, FeelingTargets& targets);

} // namespace populace

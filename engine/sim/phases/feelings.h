#pragma once

#include "sim/kernels/kernels.h"

namespace populace {

/// Decides whom each agent reacts to: keeps up or ends the reactions under way, then lets what
/// each one sees start a new one. `notables` is scratch space.
void stirFeelings(State& state, const Crowd& crowd, Notables& notables);

} // namespace populace

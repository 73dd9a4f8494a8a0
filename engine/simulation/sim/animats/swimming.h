#pragma once

#include "sim/crowd.h"

namespace populace {

/// Replaces the step that each animat with a motor system has just been given by the one that its
/// muscles make.
void swimByMuscle(State& state, const Crowd& crowd, const Intents& intents);

} // namespace populace

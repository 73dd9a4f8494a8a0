#pragma once

#include "sim/state.h"

namespace populace {

/// The facial expression that an inhabitant's feelings give it. It is derived from the state.
Mood moodOf(const State& state, Inhabitant one);

} // namespace populace

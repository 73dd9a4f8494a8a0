#pragma once

#include "sim/state.h"

namespace populace {

/// The face that an inhabitant's feelings give it. It is read off the state, and changes nothing.
Mood moodOf(const State& state, Inhabitant one);

} // namespace populace

#pragma once

#include "sim/state.h"

namespace populace {

/// Fills the walkways, and the ways from each source that starts in full flow, as if the world had
/// been running for a while.
void fillStreams(State& state);

} // namespace populace

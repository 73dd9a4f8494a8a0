#pragma once

#include "sim/state.h"

namespace populace {

/// Warnings of what is valid but cannot work as meant: a goal with no way to it, or the feelings of
/// one that is blind. It may have to build the navigation mesh.
Diagnostics designFaults(const State& state);

} // namespace populace

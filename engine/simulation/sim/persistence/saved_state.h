#pragma once

#include "core/result.h"
#include "sim/state.h"

// The saved state of a run, which persists when its program ends: where everyone and everything is,
// the progress of each routine, role and mind, the blocks, and the adapted feelings. All of it is
// keyed by id, so it also fits a later revision of the world. Visitors are not saved.

namespace populace {

/// Serializes the saved state. The layout is in docs/formats.md.
std::string serializeState(const State& state);

enum class ClockMode : bool {
    /// The state keeps its own tick. Roles and minds, whose timers count the old ticks, start over,
    /// though minds keep their variables.
    Reset,
    /// The state takes the saved tick. Plugins' memory is not validated, so the bytes must be
    /// trusted.
    Restore,
};

/// Deserializes a saved state into `state`. It changes nothing unless it succeeds.
Status restoreState(State& state, std::string_view savedState, ClockMode clockMode);

} // namespace populace

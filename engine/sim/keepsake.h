#pragma once

#include "core/result.h"
#include "sim/state.h"

// What lasts of a run when its program ends: where everyone and everything is, how far each
// routine, role and mind has got, the blocks, and the adapted feelings. All of it goes by id, so it
// fits a later revision of the world too. Visitors are no part of it.

namespace populace {

/// Its layout is in docs/formats.md.
std::string serializeState(const State& state);

enum class ClockMode : bool {
    /// The state keeps its own tick. Roles and minds, whose timers count the old ticks, start over,
    /// though minds keep their variables.
    Reset,
    /// The state takes the old tick. Plugins' memory is believed, so the bytes must be our own.
    Restore,
};

/// Changes nothing unless it succeeds.
Status restoreState(State& state, std::string_view savedState, ClockMode clockMode);

} // namespace populace

#pragma once

#include "sim/persistence/saved_layout.h"
#include "sim/state.h"

// Street life by original ids, so that it fits a later revision of the world. Both a restart and an
// edit during play carry it over in this form.

namespace populace {

SavedStreet saveStreet(const State& state);

/// Admits the saved newcomers, whose places are restored afterwards, and resumes the errands. It
/// trusts nothing in the saved numbers. A stream that was not saved stays as it is.
void restoreStreet(State& state, const SavedStreet& saved);

} // namespace populace

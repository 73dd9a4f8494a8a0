#pragma once

#include "sdk/plugins.h"
#include "sim/state.h"
#include "world/transaction.h"

namespace populace {

/// A world's initial state before Play. The views draw it, and picking uses it.
struct Layout {
    State state;
    Frame frame; ///< Hidden inhabitants are marked absent in it.
    Diagnostics problems;
};

Layout buildLayout(const Project& project, const Plugins& plugins);

/// A layout with the scenery only, and no inhabitants.
Layout buildSceneryLayout(const Project& project, const Plugins& plugins);

/// Incremental update for an edit that only changes existing inhabitants, in time proportional to
/// their number. For any other edit it changes nothing and returns false. `undo` is the inverse of
/// the edit.
bool updateLayoutInPlace(Layout& layout, const World& world, const Transaction& undo);

} // namespace populace

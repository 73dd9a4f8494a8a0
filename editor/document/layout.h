#pragma once

#include "sdk/plugins.h"
#include "sim/state.h"
#include "world/transaction.h"

namespace populace {

/// A world as it stands before Play: what the views show, and the pointer picks from.
struct Layout {
    State state;
    Frame frame; ///< Whoever is hidden is absent from it.
    Diagnostics problems;
};

Layout buildLayout(const Project& project, const Plugins& plugins);

/// With nobody in it.
Layout buildSceneryLayout(const Project& project, const Plugins& plugins);

/// Shows a change that concerns only inhabitants who are there already, at a cost that goes with
/// their number alone. Returns false, having changed nothing, for any other. `undo` takes it back.
bool updateLayoutInPlace(Layout& layout, const World& world, const Transaction& undo);

} // namespace populace

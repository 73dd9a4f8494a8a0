#pragma once

#include "sdk/plugins.h"
#include "sim/state.h"

namespace populace {

/// A world as it stands before Play: what the view shows, and the pointer picks from.
struct Layout {
    State state;
    Frame frame;
    Diagnostics problems;
};

Layout layOut(const Project& project, const Plugins& plugins);

} // namespace populace

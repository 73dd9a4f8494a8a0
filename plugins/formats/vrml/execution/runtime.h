#pragma once

#include "formats/vrml/language/loader.h"

#include <set>

namespace populace::vrml {

/// The state that all runs of one file share. The file is run afresh for each gesture.
struct Runtime {
    Loader& loader;
    double deadline = 0;         ///< In `processorSeconds`.
    std::uint64_t revisions = 0; ///< A counter that is unique across all runs.
    std::set<NodeId> runaways;   ///< The Scripts that were stopped at a limit.
    std::size_t stops = 0;       ///< How often a Script was stopped.

    /// Throws a `Refusal` after the deadline.
    void checkTime() const;
};

struct Event {
    Port port;
    SharedValue value;
};

} // namespace populace::vrml

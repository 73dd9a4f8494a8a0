#pragma once

#include "formats/vrml/language/library.h"

#include <set>

namespace populace::vrml {

/// What the runs of one file share. It runs afresh for each gesture.
struct Runtime {
    Loader& loader;
    double deadline = 0;         ///< In `processorSeconds`.
    std::uint64_t revisions = 0; ///< No two changes get the same, even in different runs.
    std::set<NodeId> runaways;   ///< The Scripts that were stopped at a limit.
    std::size_t stops = 0;       ///< How often one was.

    /// Throws a `Refusal` after the deadline.
    void checkTime() const;
};

struct Event {
    Port port;
    SharedValue value;
};

} // namespace populace::vrml

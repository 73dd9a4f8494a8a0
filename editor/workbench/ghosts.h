#pragma once

#include "replay/event_log.h"

namespace populace {

/// Where one inhabitant went in the take before a retake.
struct Ghost {
    std::string id;
    std::vector<std::pair<Tick, TrackPoint>> track;
};

/// The ghosts of the first few inhabitants whose paths diverge from the earlier take.
std::vector<Ghost> ghostsOf(const EventLog& before, const EventLog& now);

} // namespace populace

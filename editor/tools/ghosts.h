#pragma once

#include "replay/annals.h"

namespace populace {

/// Where one inhabitant went in the take before a retake.
struct Ghost {
    std::string id;
    std::vector<std::pair<Tick, TrackPoint>> track;
};

/// Of those who go another way now, the first few to part from their old paths.
std::vector<Ghost> ghostsOf(const EventLog& before, const EventLog& now);

} // namespace populace

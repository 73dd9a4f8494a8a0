#pragma once

#include "panels/library/scenery_entries.h"

namespace populace {

/// The library's rows for street life: the crowds, the café, and the activities.
std::vector<SceneryEntry> listStreetEntries();

} // namespace populace

#pragma once

#include "panels/palette/scenery_entries.h"

namespace populace {

/// The palette's rows for street life: the crowds, the café, and the activities.
std::vector<SceneryEntry> listStreetEntries();

} // namespace populace

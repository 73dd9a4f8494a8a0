#pragma once

#include "panels/viewport/sketchpad.h"
#include "tools/workbench.h"

namespace populace {

/// An arrow for each force in the survey. Those on the selected thing are named.
void paintForces(const WorldPainter& worldPainter, const Workbench& bench,
                 const DisplayState& display);

} // namespace populace

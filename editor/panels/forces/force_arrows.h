#pragma once

#include "panels/viewport/world_painter.h"
#include "workbench/workbench.h"

namespace populace {

/// Paints an arrow for each force in the inspection. Those on the selected thing are labelled.
void paintForces(const WorldPainter& worldPainter, const Workbench& bench,
                 const DisplayState& display);

} // namespace populace

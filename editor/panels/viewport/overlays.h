#pragma once

#include "panels/viewport/sketchpad.h"
#include "tools/workbench.h"

namespace populace {

/// The grid, sight, feelings, paths and trails, as far as the toolbox shows them. `middle` is the
/// place that the view is about.
void paintOverlays(const WorldPainter& worldPainter, const Workbench& bench,
                   const DisplayState& display, const Vec3& middle);

/// What the colours of the overlays that show stand for, as a key in the top left corner.
void paintLegend(QPainter& painter, const Toolbox& toolbox);

} // namespace populace

#pragma once

#include "panels/viewport/world_painter.h"
#include "workbench/workbench.h"

namespace populace {

/// Paints the grid, sight, feelings, paths and trails, as far as they are switched on. `middle` is
/// the point that the view is centred on.
void paintOverlays(const WorldPainter& worldPainter, const Workbench& bench,
                   const DisplayState& display, const Vec3& middle);

/// Paints a legend of the visible overlays' colours, above and to the left of `corner`.
void paintLegend(QPainter& painter, const Toolbox& toolbox, QPoint corner);

} // namespace populace

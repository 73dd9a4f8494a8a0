#pragma once

#include "panels/viewport/guides.h"
#include "workbench/workbench.h"

namespace populace {

/// Paints everything over a view of the world that does not depend on the pointer: the overlays
/// around `middle`, the pins, and the selection's highlights.
void paintAnnotations(const WorldPainter& worldPainter, Workbench& bench,
                      const DisplayState& display, const Vec3& middle);

} // namespace populace

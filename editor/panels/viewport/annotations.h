#pragma once

#include "panels/viewport/guides.h"
#include "tools/workbench.h"

namespace populace {

/// All that is drawn over a view of the world, wherever the pointer is: the overlays round
/// `middle`, the pins, and the marks on what is selected.
void paintAnnotations(const WorldPainter& worldPainter, Workbench& bench,
                      const DisplayState& display, const Vec3& middle);

} // namespace populace

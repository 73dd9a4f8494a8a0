#pragma once

#include "panels/viewport/guides.h"
#include "workbench/workbench.h"

namespace populace {

/// Paints the overlays around `middle`, the guides and the pins.
void paintAnnotations(const WorldPainter& worldPainter, Workbench& bench,
                      const DisplayState& display, const Vec3& middle);

/// Highlights what is selected.
void paintSelection(const WorldPainter& worldPainter, Workbench& bench,
                    const DisplayState& display);

} // namespace populace

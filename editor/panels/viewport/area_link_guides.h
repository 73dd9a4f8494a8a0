#pragma once

#include "document/document.h"
#include "panels/viewport/world_painter.h"

namespace populace {

/// The outline of each area that is selected or has no colour, and the way of each link that is
/// selected or is seen in a plan.
void paintAreaAndLinkGuides(const WorldPainter& worldPainter, const Document& document);

/// For a plan, which is not rendered: the areas in their colours.
void paintAreasInPlan(const WorldPainter& worldPainter, const Document& document);

} // namespace populace

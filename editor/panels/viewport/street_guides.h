#pragma once

#include "display/display_state.h"
#include "document/document.h"
#include "panels/viewport/world_painter.h"
#include "tick/inspection.h"

namespace populace {

/// The outlines of sources, sinks, walkways and activities, with where their people go and stand.
void paintStreetGuides(const WorldPainter& worldPainter, const Document& document);

/// A line that joins companions, a disc under each who thinks less of a visitor, and an arrow from
/// whoever told it.
void paintReputation(const WorldPainter& worldPainter, const DisplayState& display,
                     const Inspection& inspection);

/// What the colours of `paintReputation` mean.
std::vector<std::pair<QColor, QString>> reputationLegend();

} // namespace populace

#pragma once

#include "tools/picking.h"

class QPainter;

namespace populace {

void paintPins(QPainter& painter, const Camera& camera, const Document& document);

/// The selection's route, area or outline, and its name.
void paintSelection(QPainter& painter, const Camera& camera, const Document& document,
                    const Showing& showing);

} // namespace populace

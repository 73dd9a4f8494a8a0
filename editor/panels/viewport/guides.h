#pragma once

#include "tools/grips.h"

class QPainter;

namespace populace {

void paintPins(QPainter& painter, const Camera& camera, const Document& document);

/// The selection's route, area or outline, and its name.
void paintSelection(QPainter& painter, const Camera& camera, const Document& document,
                    const Showing& showing);

/// The selection's grips and their rings. The one for `held` says what it sets, and to what.
void paintGrips(QPainter& painter, const Camera& camera, const Document& document,
                const Path& held);

} // namespace populace

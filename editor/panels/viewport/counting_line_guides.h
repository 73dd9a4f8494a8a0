#pragma once

#include "panels/viewport/world_painter.h"
#include "workbench/play_controller.h"

namespace populace {

/// A counting line's id, and during play its counts and flow at the present tick.
QString countingLineCaption(const Record& line, const PlayController& playController);

/// Each counting line, with its caption and an arrow that points forward.
void paintCountingLines(const WorldPainter& worldPainter, const Document& document,
                        const PlayController& playController);

} // namespace populace

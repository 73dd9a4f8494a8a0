#pragma once

#include "tools/toolbox.h"

namespace populace {

// The tools that work stroke by stroke, each stroke as one step of undo. They follow `settings` for
// as long as they last.

/// Fills free ground up to a density. It adds to the selected population if that is a painted one
/// of the brush's species, and otherwise starts one.
std::unique_ptr<Tool> makePaintBrush(Document& document, const BrushSettings& settings);

/// Takes out every inhabitant that it passes over, but for the hidden and the locked.
std::unique_ptr<Tool> makeEraser(Document& document, const BrushSettings& settings);

} // namespace populace

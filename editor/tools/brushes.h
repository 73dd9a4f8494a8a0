#pragma once

#include "tools/toolbox.h"

namespace populace {

// The brush tools. Each stroke is one undo step. A brush keeps a reference to `settings`, and
// follows changes to it.

/// Fills free ground up to a density. It adds to the selected population if that is a painted one
/// of the brush's species, and otherwise starts one.
std::unique_ptr<Tool> makePaintBrush(Document& document, const BrushSettings& settings);

/// Deletes every inhabitant that it passes over, except hidden and locked ones.
std::unique_ptr<Tool> makeEraser(Document& document, const BrushSettings& settings);

} // namespace populace

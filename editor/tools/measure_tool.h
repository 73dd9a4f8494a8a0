#pragma once

#include "tools/toolbox.h"

namespace populace {

/// Measures from click to click, and says how large the selection is. It changes nothing.
std::unique_ptr<Tool> makeMeasureTool(const Document& document);

} // namespace populace

#pragma once

#include "core/result.h"

namespace populace {

/// If there is no display, starts Xvfb and makes it this program's. That ends when this does. Call
/// it before the application object is made.
Status ensureDisplay();

} // namespace populace

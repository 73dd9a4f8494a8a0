#pragma once

#include "core/result.h"

#include <QString>

namespace populace {

/// Must come before the application object is made.
void prepareGraphics();

struct GraphicsInfo {
    bool software = false;
};

/// Checks that the OpenGL version that the renderer needs is available.
Result<GraphicsInfo> probeGraphics();

} // namespace populace

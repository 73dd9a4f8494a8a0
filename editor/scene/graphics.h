#pragma once

#include "core/result.h"

#include <QString>

namespace populace {

/// Must come before the application object is made.
void prepareGraphics();

struct GraphicsInfo {
    QString renderer;
    bool software = false;
};

/// Tries for the OpenGL that the renderer needs.
Result<GraphicsInfo> probeGraphics();

} // namespace populace

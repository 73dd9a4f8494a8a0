#pragma once

#include "core/result.h"

#include <QString>

namespace populace {

/// Must come before the application object is made.
void prepareGraphics();

struct Graphics {
    QString renderer;
    bool software = false;
};

/// Tries for the OpenGL that the renderer needs.
Result<Graphics> probeGraphics();

} // namespace populace

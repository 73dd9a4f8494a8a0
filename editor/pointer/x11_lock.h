#pragma once

#include "pointer/pointer_lock.h"

namespace populace {

/// Null unless the program runs on X11.
std::unique_ptr<QObject> lockOnX11(QWidget& view, const MotionHandler& onMotion);

} // namespace populace

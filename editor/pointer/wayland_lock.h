#pragma once

#include "pointer/pointer_lock.h"

namespace populace {

/// Null unless the program runs on Wayland, under a compositor that can lock the pointer.
std::unique_ptr<QObject> lockOnWayland(QWidget& view, const MotionHandler& onMotion);

} // namespace populace

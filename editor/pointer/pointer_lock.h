#pragma once

#include "core/maths.h"

#include <functional>
#include <memory>

class QObject;
class QWidget;

namespace populace {

/// Takes the mouse's relative motion, in device-independent pixels.
using MotionHandler = std::function<void(Vec2 motion)>;

/// Mouse-look: for its lifetime, the pointer is kept in a view, and its motion is
/// reported without bounds. It must not outlive the view.
class PointerLock {
public:
    PointerLock(QWidget& view, const MotionHandler& onMotion);
    PointerLock(const PointerLock&) = delete;
    PointerLock& operator=(const PointerLock&) = delete;
    ~PointerLock();

private:
    std::unique_ptr<QObject> backend_;
};

} // namespace populace

#pragma once

#include "core/maths.h"

#include <QCursor>
#include <QRect>

#include <optional>

namespace populace {

/// Mouse look: turns the positions of a captured pointer into unbounded relative movement.
class MouseLook {
public:
    void restart() { last_.reset(); }

    /// Both arguments are in screen coordinates. The pointer is moved back to the centre of the
    /// view when it strays, and that jump does not count as movement.
    Vec2 movementTo(const QPoint& pointer, const QRect& view) {
        const QPoint movement = last_ && pointer != view.center() ? pointer - *last_ : QPoint();
        last_ = pointer;
        if ((pointer - view.center()).manhattanLength() >
            std::min(view.width(), view.height()) / 4) {
            QCursor::setPos(view.center());
        }
        return {movement.x(), movement.y()};
    }

private:
    std::optional<QPoint> last_;
};

} // namespace populace

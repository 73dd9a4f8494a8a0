#pragma once

#include "core/maths.h"

#include <QCursor>
#include <QRect>

#include <optional>

namespace populace {

/// Turns a held pointer's places into movements that have no end.
class MouseLook {
public:
    void restart() { last_.reset(); }

    /// Both are on the screen. The pointer is put back in the middle of the view when it strays,
    /// and that jump is no movement.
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

#include "pointer/pointer_lock.h"

#include "pointer/wayland_lock.h"
#include "pointer/x11_lock.h"

#include <QMouseEvent>
#include <QWidget>

#include <optional>

namespace populace {
namespace {

/// For a window system that cannot hold the pointer: motion counts while it is over the view.
class UnlockedPointer final : public QObject {
public:
    UnlockedPointer(QWidget& view, MotionHandler onMotion) : onMotion_(std::move(onMotion)) {
        view.installEventFilter(this);
    }

    bool eventFilter(QObject* /*view*/, QEvent* event) override {
        if (event->type() == QEvent::Leave) {
            last_.reset();
        } else if (event->type() == QEvent::MouseMove) {
            const QPointF position = dynamic_cast<QMouseEvent&>(*event).position();
            const QPointF motion = position - last_.value_or(position);
            last_ = position;
            onMotion_(Vec2(motion.x(), motion.y()));
        }
        return false;
    }

private:
    MotionHandler onMotion_;
    std::optional<QPointF> last_;
};

} // namespace

PointerLock::PointerLock(QWidget& view, const MotionHandler& onMotion)
    : backend_(lockOnX11(view, onMotion)) {
    if (!backend_) {
        backend_ = lockOnWayland(view, onMotion);
    }
    if (!backend_) {
        backend_ = std::make_unique<UnlockedPointer>(view, onMotion);
    }
}

PointerLock::~PointerLock() = default;

} // namespace populace

#include "pointer/x11_lock.h"

#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QScreen>
#include <QWidget>

#include <xcb/xcb.h>

#include <cstdlib>

namespace populace {
namespace {

/// Grabs the pointer, and moves it back to the middle of the view whenever it strays.
///
/// Qt's mouse events are of no use here. It merges them, so a warp cannot be told from the mouse's
/// own motion, and it drops one that repeats the last position. So each motion event of the X
/// server only prompts a query of where the pointer is now.
class X11Lock final : public QObject, public QAbstractNativeEventFilter {
public:
    X11Lock(xcb_connection_t* connection, QWidget& view, MotionHandler onMotion)
        : connection_(connection), view_(view), onMotion_(std::move(onMotion)) {
        view.grabMouse();
        qGuiApp->installNativeEventFilter(this);
        last_ = pointerOnScreen();
        recentre();
    }
    ~X11Lock() override { view_.releaseMouse(); }

    /// Motion comes as a core event, or as a generic one of XInput.
    bool nativeEventFilter(const QByteArray& /*type*/, void* event, qintptr* /*result*/) override {
        const int type = static_cast<const xcb_generic_event_t*>(event)->response_type;
        if (type == XCB_MOTION_NOTIFY || type == XCB_GE_GENERIC) {
            const QPoint now = pointerOnScreen();
            const QPointF motion = QPointF(now - last_) / view_.devicePixelRatioF();
            last_ = now;
            recentre();
            onMotion_(Vec2(motion.x(), motion.y()));
        }
        return false;
    }

private:
    template <class Reply>
    static auto owned(Reply* reply) {
        return std::unique_ptr<Reply, decltype(&std::free)>(reply, std::free);
    }

    xcb_window_t window() const { return static_cast<xcb_window_t>(view_.window()->winId()); }

    /// In device pixels, which Qt's own query would round on a scaled screen.
    QPoint pointerOnScreen() {
        const auto reply = owned(xcb_query_pointer_reply(
            connection_, xcb_query_pointer(connection_, window()), nullptr));
        if (!reply) {
            return last_;
        }
        windowOrigin_ = {reply->root_x - reply->win_x, reply->root_y - reply->win_y};
        return {reply->root_x, reply->root_y};
    }

    /// The warp is relative, so it keeps any motion since the query.
    void recentre() {
        // A warp stops at the screen's edge, and part of the view may lie beyond that.
        const QRect shown =
            QRect(view_.mapToGlobal(QPoint()), view_.size()) & view_.screen()->geometry();
        const QPoint centre = windowOrigin_ + view_.window()->mapFromGlobal(shown.center()) *
                                                  view_.devicePixelRatioF();
        const QPoint offset = centre - last_;
        if (!shown.isEmpty() &&
            offset.manhattanLength() > std::min(shown.width(), shown.height()) / 8) {
            xcb_warp_pointer(connection_, XCB_NONE, XCB_NONE, 0, 0, 0, 0,
                             static_cast<std::int16_t>(offset.x()),
                             static_cast<std::int16_t>(offset.y()));
            xcb_flush(connection_);
            last_ = centre;
        }
    }

    xcb_connection_t* connection_;
    QWidget& view_;
    MotionHandler onMotion_;
    QPoint windowOrigin_;
    QPoint last_;
};

} // namespace

std::unique_ptr<QObject> lockOnX11(QWidget& view, const MotionHandler& onMotion) {
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 != nullptr ? std::make_unique<X11Lock>(x11->connection(), view, onMotion) : nullptr;
}

} // namespace populace

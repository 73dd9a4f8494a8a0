#include "pointer/wayland_lock.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QWidget>
#include <QWindow>
#include <qpa/qplatformnativeinterface.h>

#include <pointer-constraints-unstable-v1.h>
#include <relative-pointer-unstable-v1.h>
#include <wayland-client.h>

#include <string_view>

namespace populace {
namespace {

template <class Proxy>
using OwnedProxy = std::unique_ptr<Proxy, void (*)(Proxy*)>;

/// The compositor's extensions for mouse-look. Each is null if the compositor lacks it.
struct PointerExtensions {
    OwnedProxy<zwp_pointer_constraints_v1> constraints{nullptr, zwp_pointer_constraints_v1_destroy};
    OwnedProxy<zwp_relative_pointer_manager_v1> relative{nullptr,
                                                         zwp_relative_pointer_manager_v1_destroy};
};

/// The new proxy's events go to the display's main queue, which Qt dispatches.
template <class Proxy>
void bindGlobal(OwnedProxy<Proxy>& proxy, wl_registry* registry, std::uint32_t name,
                const wl_interface& interface) {
    proxy.reset(static_cast<Proxy*>(wl_registry_bind(registry, name, &interface, 1)));
    wl_proxy_set_queue(reinterpret_cast<wl_proxy*>(proxy.get()), nullptr);
}

void noteGlobal(void* data, wl_registry* registry, std::uint32_t name, const char* interface,
                std::uint32_t /*version*/) {
    auto& extensions = *static_cast<PointerExtensions*>(data);
    if (std::string_view(interface) == zwp_pointer_constraints_v1_interface.name) {
        bindGlobal(extensions.constraints, registry, name, zwp_pointer_constraints_v1_interface);
    } else if (std::string_view(interface) == zwp_relative_pointer_manager_v1_interface.name) {
        bindGlobal(extensions.relative, registry, name, zwp_relative_pointer_manager_v1_interface);
    }
}

/// Waits on a queue of its own, so that none of Qt's events is handled meanwhile.
PointerExtensions findExtensions(wl_display* display) {
    static constexpr wl_registry_listener listener{noteGlobal,
                                                   [](void*, wl_registry*, std::uint32_t) {}};
    const OwnedProxy<wl_event_queue> queue(wl_display_create_queue(display),
                                           wl_event_queue_destroy);
    const OwnedProxy<wl_registry> registry(wl_display_get_registry(display), wl_registry_destroy);
    wl_proxy_set_queue(reinterpret_cast<wl_proxy*>(registry.get()), queue.get());
    PointerExtensions extensions;
    wl_registry_add_listener(registry.get(), &listener, &extensions);
    wl_display_roundtrip_queue(display, queue.get());
    return extensions;
}

/// A Wayland client can neither grab nor move the pointer. Instead, the compositor holds it still
/// wherever it is in the window, and sends the mouse's relative motion.
class WaylandLock final : public QObject {
public:
    WaylandLock(const PointerExtensions& extensions, wl_surface* surface, wl_pointer* pointer,
                QWidget& view, MotionHandler onMotion)
        : view_(view), onMotion_(std::move(onMotion)),
          relative_(zwp_relative_pointer_manager_v1_get_relative_pointer(extensions.relative.get(),
                                                                         pointer),
                    zwp_relative_pointer_v1_destroy),
          locked_(zwp_pointer_constraints_v1_lock_pointer(
                      extensions.constraints.get(), surface, pointer, nullptr,
                      ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT),
                  zwp_locked_pointer_v1_destroy) {
        static constexpr zwp_relative_pointer_v1_listener listener{reportMotion};
        zwp_relative_pointer_v1_add_listener(relative_.get(), &listener, this);
        view.window()->windowHandle()->installEventFilter(this);
        QGuiApplication::setOverrideCursor(Qt::BlankCursor);
    }
    ~WaylandLock() override { QGuiApplication::restoreOverrideCursor(); }

    /// The pointer may be held over another widget, such as the Play button. As under a grab, the
    /// view gets its clicks and its wheel.
    bool eventFilter(QObject* /*window*/, QEvent* event) override {
        const auto* pointing = dynamic_cast<QSinglePointEvent*>(event);
        if (pointing == nullptr || event->type() == QEvent::Enter ||
            view_.rect().contains(view_.mapFrom(view_.window(), pointing->position().toPoint()))) {
            return false;
        }
        QCoreApplication::sendEvent(&view_, event);
        return true;
    }

private:
    static void reportMotion(void* data, zwp_relative_pointer_v1* /*pointer*/,
                             std::uint32_t /*timeHigh*/, std::uint32_t /*timeLow*/, wl_fixed_t x,
                             wl_fixed_t y, wl_fixed_t /*rawX*/, wl_fixed_t /*rawY*/) {
        static_cast<WaylandLock*>(data)->onMotion_(
            Vec2(wl_fixed_to_double(x), wl_fixed_to_double(y)));
    }

    QWidget& view_;
    MotionHandler onMotion_;
    OwnedProxy<zwp_relative_pointer_v1> relative_;
    OwnedProxy<zwp_locked_pointer_v1> locked_;
};

} // namespace

std::unique_ptr<QObject> lockOnWayland(QWidget& view, const MotionHandler& onMotion) {
    if (!QGuiApplication::platformName().startsWith("wayland") || !view.isVisible()) {
        return nullptr;
    }
    QPlatformNativeInterface& qt = *QGuiApplication::platformNativeInterface();
    auto* surface = static_cast<wl_surface*>(
        qt.nativeResourceForWindow("surface", view.window()->windowHandle()));
    auto* pointer = static_cast<wl_pointer*>(qt.nativeResourceForIntegration("wl_pointer"));
    const PointerExtensions extensions =
        findExtensions(static_cast<wl_display*>(qt.nativeResourceForIntegration("wl_display")));
    if (surface == nullptr || pointer == nullptr || !extensions.constraints ||
        !extensions.relative) {
        return nullptr;
    }
    return std::make_unique<WaylandLock>(extensions, surface, pointer, view, onMotion);
}

} // namespace populace

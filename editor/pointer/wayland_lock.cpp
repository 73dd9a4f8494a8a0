#include "pointer/wayland_lock.h"

#include <QEvent>
#include <QGuiApplication>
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

/// One of the Wayland objects that Qt owns, or null.
template <class Proxy>
Proxy* qtProxy(const char* name) {
    return static_cast<Proxy*>(
        QGuiApplication::platformNativeInterface()->nativeResourceForIntegration(name));
}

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
/// once it is over the view, and sends the mouse's relative motion.
class WaylandLock final : public QObject {
public:
    WaylandLock(PointerExtensions extensions, wl_pointer* pointer, QWidget& view,
                MotionHandler onMotion)
        : extensions_(std::move(extensions)), view_(view), onMotion_(std::move(onMotion)),
          relative_(zwp_relative_pointer_manager_v1_get_relative_pointer(extensions_.relative.get(),
                                                                         pointer),
                    zwp_relative_pointer_v1_destroy) {
        static constexpr zwp_relative_pointer_v1_listener listener{reportMotion};
        zwp_relative_pointer_v1_add_listener(relative_.get(), &listener, this);
        view.installEventFilter(this);
        lock();
    }

    bool eventFilter(QObject* /*view*/, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
            lock();
        }
        return false;
    }

private:
    static void reportMotion(void* data, zwp_relative_pointer_v1* /*pointer*/,
                             std::uint32_t /*timeHigh*/, std::uint32_t /*timeLow*/, wl_fixed_t x,
                             wl_fixed_t y, wl_fixed_t /*rawX*/, wl_fixed_t /*rawY*/) {
        static_cast<WaylandLock*>(data)->onMotion_(
            Vec2(wl_fixed_to_double(x), wl_fixed_to_double(y)));
    }

    void lock() {
        locked_.reset(); // A second lock on one surface is a protocol error.
        QWindow* window = view_.window()->windowHandle();
        auto* surface = static_cast<wl_surface*>(
            QGuiApplication::platformNativeInterface()->nativeResourceForWindow("surface", window));
        auto* pointer = qtProxy<wl_pointer>("wl_pointer");
        if (surface == nullptr || pointer == nullptr) {
            return;
        }
        // The surface includes any frame that Qt draws round the window.
        const QMargins frame = window->frameMargins();
        const QPoint corner = view_.mapTo(view_.window(), QPoint(frame.left(), frame.top()));
        const OwnedProxy<wl_region> region(
            wl_compositor_create_region(qtProxy<wl_compositor>("compositor")), wl_region_destroy);
        wl_region_add(region.get(), corner.x(), corner.y(), view_.width(), view_.height());
        locked_.reset(zwp_pointer_constraints_v1_lock_pointer(
            extensions_.constraints.get(), surface, pointer, region.get(),
            ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT));
    }

    PointerExtensions extensions_;
    QWidget& view_;
    MotionHandler onMotion_;
    OwnedProxy<zwp_relative_pointer_v1> relative_;
    OwnedProxy<zwp_locked_pointer_v1> locked_{nullptr, zwp_locked_pointer_v1_destroy};
};

} // namespace

std::unique_ptr<QObject> lockOnWayland(QWidget& view, const MotionHandler& onMotion) {
    if (!QGuiApplication::platformName().startsWith("wayland") || !view.isVisible()) {
        return nullptr;
    }
    auto* pointer = qtProxy<wl_pointer>("wl_pointer");
    PointerExtensions extensions = findExtensions(qtProxy<wl_display>("wl_display"));
    if (pointer == nullptr || !extensions.constraints || !extensions.relative) {
        return nullptr;
    }
    return std::make_unique<WaylandLock>(std::move(extensions), pointer, view, onMotion);
}

} // namespace populace

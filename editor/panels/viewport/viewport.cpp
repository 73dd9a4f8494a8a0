#include "panels/viewport/viewport.h"

#include <QMouseEvent>

namespace populace {

Viewport::Viewport(Workbench& bench, std::size_t quality, QWidget* parent)
    : SceneView(bench, quality, parent) {
    connect(&bench.playhouse, &Playhouse::turned, this, [this] { holdMouse(true); });
    connect(&bench.playhouse, &Playhouse::shifted, this, [this] { holdMouse(holdsMouse_); });
    connect(&bench.toolbox, &Toolbox::changed, this,
            [this, &bench] { holdMouse(holdsMouse_ && bench.toolbox.tool() == nullptr); });
}

bool Viewport::steers() const {
    return session() != nullptr && !session()->rewound() &&
           (session()->hasAvatar() || session()->possesses());
}

void Viewport::holdMouse(bool hold) {
    hold = hold && steers() && vantage() != Vantage::Free;
    if (hold && !holdsMouse_) {
        setFocus();
        grabMouse();
    } else if (!hold && holdsMouse_) {
        releaseMouse();
    }
    holdsMouse_ = hold;
    look_.restart();
    setCursor(hold                                ? Qt::BlankCursor
              : bench().toolbox.tool() != nullptr ? Qt::CrossCursor
                                                  : Qt::ArrowCursor);
    update();
}

void Viewport::clickedNothing() {
    if (!orbits() && steers()) {
        holdMouse(true);
    } else {
        SceneView::clickedNothing();
    }
}

QString Viewport::advice() const {
    if (session() == nullptr) {
        return tr("Drag to move a thing, or to select several  ·  Right-drag orbits  ·  Shift with "
                  "it pans  ·  Wheel zooms");
    }
    const QString hint =
        holdsMouse_ ? tr("WASD walks  ·  Shift runs  ·  G waves  ·  V changes the view  ·  Esc "
                         "frees the mouse")
        : session()->rewound()
            ? tr("Rewound  ·  Click an inhabitant to ask why  ·  C frees the camera")
        : !steers() ? tr("Click an inhabitant to ask why  ·  F9 possesses it  ·  Right-drag orbits")
        : orbits()  ? tr("Click an inhabitant to ask why  ·  Right-drag orbits  ·  Z goes back to "
                          "the avatar")
                   : tr("Click an inhabitant to ask why  ·  Click the ground to look around again");
    return session()->why().isEmpty() ? hint : session()->why() + "\n\n" + hint;
}

/// The keys that walk go before any shortcut.
bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && steers()) {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        event->setAccepted(!key->modifiers().testFlag(Qt::ControlModifier) &&
                           session()->controls().takes(key->key()));
    }
    return SceneView::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (!holdsMouse_) {
        SceneView::mousePressEvent(event);
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!holdsMouse_) {
        SceneView::mouseDoubleClickEvent(event);
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (holdsMouse_) {
        session()->controls().look(
            look_.movementTo(event->globalPosition().toPoint(), {mapToGlobal(QPoint()), size()}));
        update();
    } else {
        SceneView::mouseMoveEvent(event);
    }
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && holdsMouse_) {
        holdMouse(false);
    } else if (steers() && session()->controls().takes(event->key())) {
        session()->controls().setKey(event->key(), true);
    } else {
        SceneView::keyPressEvent(event);
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (session() != nullptr && !event->isAutoRepeat()) {
        session()->controls().setKey(event->key(), false);
    }
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    if (session() != nullptr) {
        session()->controls().releaseKeys();
    }
    holdMouse(false);
}

} // namespace populace

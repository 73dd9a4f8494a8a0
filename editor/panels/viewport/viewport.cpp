#include "panels/viewport/viewport.h"

#include <QApplication>
#include <QMouseEvent>

namespace populace {
namespace {

Vec2 pixelOf(const QSinglePointEvent* event) {
    return {event->position().x(), event->position().y()};
}

} // namespace

Viewport::Viewport(Document& document, std::size_t quality, QWidget* parent)
    : SceneView(document, quality, parent), document_(document) {
    setMouseTracking(true);
    advise();
}

void Viewport::play(PlaySession* session) {
    show(session);
    setPlacing(std::nullopt);
    holdMouse(true);
}

void Viewport::setPlacing(std::optional<Placing> placing) {
    if (std::exchange(placing_, std::move(placing)) && !placing_) {
        Q_EMIT placingEnded();
    }
    if (placing_) {
        holdMouse(false);
        setFocus();
    }
    advise();
}

void Viewport::holdMouse(bool hold) {
    hold = hold && !orbits();
    if (hold && !holdsMouse_) {
        setFocus();
        grabMouse();
    } else if (!hold && holdsMouse_) {
        releaseMouse();
    }
    holdsMouse_ = hold;
    lastLook_.reset();
    advise();
}

void Viewport::advise() {
    setCursor(holdsMouse_ ? Qt::BlankCursor : placing_ ? Qt::CrossCursor : Qt::ArrowCursor);
    if (placing_) {
        setHint(tr("Click the ground to place a new %1  ·  Esc cancels").arg(placing_->noun));
    } else if (holdsMouse_) {
        setHint(tr("WASD walks  ·  Shift runs  ·  G waves  ·  V changes the view  ·  Esc frees the "
                   "mouse"));
    } else if (session() != nullptr && orbits()) {
        setHint(
            tr("Click an inhabitant to ask why  ·  Drag to orbit  ·  Z goes back to the avatar"));
    } else if (session() != nullptr) {
        setHint(tr("Click an inhabitant to ask why  ·  Click the ground to look around again"));
    } else {
        setHint(tr("Drag a thing or its grips, or the ground to orbit  ·  Shift-drag pans  ·  "
                   "Wheel zooms"));
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (holdsMouse_ || pressed_) {
        return;
    }
    const bool left =
        event->button() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier);
    if (left && placing_) {
        placeAt(pixelOf(event));
        return;
    }
    pressed_ = true;
    moved_ = false;
    pressedAt_ = lastAt_ = pixelOf(event);
    if (const auto grip = left ? gripUnder(pressedAt_) : std::nullopt) {
        setHeldGrip(grip->path);
        drag_ = std::make_unique<GripDrag>(document_, *grip);
    } else if (const auto hit = left ? pickAt(pressedAt_) : std::nullopt) {
        document_.select(hit->selection);
        // In play an agent is no longer where its start is, so only scenery can be dragged.
        const Kind kind = hit->selection.handle.kind;
        if (session() == nullptr || kind == Kind::Wall || kind == Kind::Prop) {
            drag_ = std::make_unique<Move>(document_, *hit);
        } else {
            pressed_ = false;
        }
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (holdsMouse_) {
        lookTo(event->globalPosition().toPoint());
        return;
    }
    const Vec2 at = pixelOf(event);
    if (!pressed_) {
        setHeldGrip(gripUnder(at).value_or(Grip()).path);
    }
    moved_ = moved_ || glm::distance(at, pressedAt_) >=
                           static_cast<float>(QApplication::startDragDistance()) / 2;
    if (!pressed_ || !moved_) {
        return;
    }
    const Vec2 movement = at - std::exchange(lastAt_, at);
    if (drag_) {
        drag_->update(camera().rayThrough(at));
    } else if (!orbits()) {
        session()->controls().look(movement);
    } else if (event->buttons().testFlag(Qt::MiddleButton) ||
               event->modifiers().testFlag(Qt::ShiftModifier)) {
        orbit().pan(movement, camera().picture);
    } else {
        orbit().turn(movement);
    }
    update();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (pressed_ && !moved_ && !drag_ && event->button() == Qt::LeftButton) {
        if (!orbits()) {
            holdMouse(true);
        } else {
            document_.select({});
        }
    }
    pressed_ = false;
    drag_.reset();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (orbits()) {
        const auto toward = levelHit(orbit().target().y, camera().rayThrough(pixelOf(event)));
        const bool near =
            toward && glm::distance(*toward, orbit().target()) < 2 * camera().interest;
        orbit().zoom(static_cast<float>(event->angleDelta().y()) /
                         int{QWheelEvent::DefaultDeltasPerStep},
                     near ? *toward : orbit().target());
        update();
    }
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        backOut();

    } else if (session() == nullptr || !session()->controls().setKey(event->key(), true)) {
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

std::optional<Grip> Viewport::gripUnder(Vec2 pixel) const {
    return session() == nullptr ? gripAt(document_, camera(), pixel) : std::nullopt;
}

void Viewport::placeAt(Vec2 pixel) {
    const Scenery& scenery = *document_.layout().state.scenery;
    const auto point = groundHit(scenery, camera().rayThrough(pixel));
    if (point && scenery.ground().holds(onGround(*point))) {
        placing_->addAt(*point, camera().heading + pi);
        setPlacing(std::nullopt);
    } else {
        setHint(tr("That is off the ground. Click on the paving  ·  Esc cancels"));
    }
}

/// The pointer is put back in the middle when it strays, and that jump is no look.
void Viewport::lookTo(const QPoint& global) {
    const QPoint middle = mapToGlobal(rect().center());
    if (lastLook_ && global != middle) {
        const QPoint movement = global - *lastLook_;
        session()->controls().look(Vec2(movement.x(), movement.y()));
        update();
    }
    lastLook_ = global;
    if ((global - middle).manhattanLength() > std::min(width(), height()) / 4) {
        QCursor::setPos(middle);
    }
}

void Viewport::backOut() {
    if (drag_) {
        drag_->cancel();
        drag_.reset();
        pressed_ = false;
    } else if (placing_) {
        setPlacing(std::nullopt);
    } else if (holdsMouse_) {
        holdMouse(false);
    } else {
        document_.select({});
    }
}

} // namespace populace

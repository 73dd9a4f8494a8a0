#include "panels/viewport/viewport.h"

#include "core/language.h"
#include "document/qt_text.h"

#include <QMouseEvent>
#include <QTextBoundaryFinder>

namespace populace {
namespace {

QString describe(const Inspection::Faced& faced) {
    return faced.companions.empty()
               ? Viewport::tr("Ahead: %1, alone").arg(toQString(faced.id))
               : Viewport::tr("Ahead: %1, together with %2")
                     .arg(toQString(faced.id), toQString(allOf(faced.companions)));
}

} // namespace

Viewport::Viewport(Workbench& bench, std::size_t quality, QWidget* parent)
    : SceneView(bench, quality, parent) {
    connect(&flyControls_, &FlyControls::moved, this, qOverload<>(&QWidget::update));
    connect(&bench.playController, &PlayController::playStateChanged, this,
            [this] { captureMouse(true); });
    connect(&bench.playController, &PlayController::playbackChanged, this,
            [this] { captureMouse(isMouseCaptured()); });
    connect(&bench.toolbox, &Toolbox::changed, this,
            [this, &bench] { captureMouse(isMouseCaptured() && bench.toolbox.tool() == nullptr); });
}

bool Viewport::steers() const {
    return session() != nullptr && !session()->rewound() &&
           (session()->hasAvatar() || session()->isPossessing());
}

bool Viewport::fliesWith(int key) const {
    return isTurning() && orbits() && FlyControls::handlesKey(key);
}

void Viewport::turn(Vec2 movement) {
    if (flyControls_.isFlying()) {
        orbit().look(movement);
    } else {
        SceneView::turn(movement);
    }
}

void Viewport::captureMouse(bool hold) {
    hold = hold && steers() && playCamera() != PlayCamera::Free;
    if (hold != isMouseCaptured()) {
        Q_EMIT mouseCaptureChanged(hold);
    }
    if (!hold) {
        pointerLock_.reset();
    } else if (!pointerLock_) {
        setFocus();
        pointerLock_.emplace(*this, [this](Vec2 motion) {
            session()->controls().look(motion);
            update();
        });
    }
    setCursor(hold                                ? Qt::BlankCursor
              : bench().toolbox.tool() != nullptr ? Qt::CrossCursor
                                                  : Qt::ArrowCursor);
    update();
}

void Viewport::clickedNothing() {
    if (!orbits() && steers()) {
        captureMouse(true);
    } else {
        SceneView::clickedNothing();
    }
}

QString Viewport::hintText() const {
    if (session() == nullptr) {
        return tr("Right-drag orbits, with Shift pans, with WASD flies  ·  Wheel zooms");
    }
    QString hint =
        isMouseCaptured()
            ? tr("WASD walks  ·  Shift runs  ·  G waves  ·  V changes the view  ·  Esc "
                 "releases the mouse")
        : session()->rewound()
            ? tr("Rewound  ·  Click an inhabitant to ask why  ·  C frees the camera")
        : !steers() ? tr("Click an inhabitant to ask why  ·  F9 possesses it  ·  Right-drag orbits")
        : orbits()  ? tr("Click an inhabitant to ask why  ·  Right-drag orbits  ·  Z goes back to "
                          "the avatar")
                   : tr("Click an inhabitant to ask why  ·  Click the ground to look around again");
    if (const auto& faced = bench().playController.inspection().faced; faced && isMouseCaptured()) {
        hint = describe(*faced) + '\n' + hint;
    }
    const WhyAnswer* why = session()->why();
    if (why == nullptr || why->doing.empty()) {
        return hint;
    }
    // One who is walking needs the view more than the whole answer, which is in Why.
    const QString answer = QString::fromStdString(why->doing + ' ' + why->verdict);
    const qsizetype length =
        isMouseCaptured()
            ? QTextBoundaryFinder(QTextBoundaryFinder::Sentence, answer).toNextBoundary()
            : answer.size();
    return QString::fromStdString(why->agent) + ": " + answer.left(length).trimmed() + "\n\n" +
           hint;
}

/// The movement keys take priority over any shortcut.
bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = dynamic_cast<QKeyEvent*>(event);
        event->setAccepted(
            !key->modifiers().testFlag(Qt::ControlModifier) &&
            (fliesWith(key->key()) || (steers() && session()->controls().handlesKey(key->key()))));
    }
    return SceneView::event(event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (!isMouseCaptured()) {
        SceneView::mousePressEvent(event);
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!isMouseCaptured()) {
        SceneView::mouseDoubleClickEvent(event);
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (!isMouseCaptured()) {
        SceneView::mouseMoveEvent(event);
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    SceneView::mouseReleaseEvent(event);
    if (!isTurning()) {
        flyControls_.stop();
    }
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isMouseCaptured()) {
        captureMouse(false);
    } else if (fliesWith(event->key())) {
        flyControls_.setKey(event->key(), true);
        suppressClick();
    } else if (steers() && session()->controls().handlesKey(event->key())) {
        session()->controls().setKey(event->key(), true);
    } else {
        SceneView::keyPressEvent(event);
    }
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    flyControls_.setKey(event->key(), false);
    if (session() != nullptr) {
        session()->controls().setKey(event->key(), false);
    }
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    flyControls_.stop();
    if (session() != nullptr) {
        session()->controls().releaseKeys();
    }
    captureMouse(false);
}

} // namespace populace

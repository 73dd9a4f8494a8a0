#include "player/stage_view.h"

#include "play/heads_up.h"

#include <QKeyEvent>
#include <QPainter>

namespace populace {

StageView::StageView(Outing& outing, Theatre& theatre, std::size_t level)
    : StagePicture(outing, theatre, level) {
    setObjectName("stage");
    setAccessibleName(tr("The world"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
    connect(this, &StagePicture::outlookChanged, this, [this] { holdMouse(holdsMouse_); });
}

void StageView::setLikings(const Likings& likings) {
    likings_ = likings;
    outing().controls().releaseKeys();
    outing().controls().setHabits(likings.habits);
    setVolume(likings.volume);
}

void StageView::holdMouse(bool hold) {
    hold = hold && (outlook() == Outlook::ThirdPerson || outlook() == Outlook::FirstPerson);
    if (std::exchange(holdsMouse_, hold) != hold) {
        hold ? grabMouse() : releaseMouse();
    }
    look_.restart();
    setCursor(hold ? Qt::BlankCursor : Qt::ArrowCursor);
}

bool StageView::builds() const {
    return building_ && holdsMouse_ && outing().underWay() &&
           outing().state().settings.visitors.building;
}

BlockAim StageView::aim() const {
    const Showing showing = outing().showing();
    const Camera eye = camera();
    return aimAlong(eye.rayThrough(eye.picture / 2.F), showing.eyesOf(outing().own()),
                    outing().scenery(), showing.blocks);
}

Inhabitant StageView::inhabitantAt(const QPointF& pixel) const {
    const Showing showing = outing().showing();
    const Ray ray = camera().rayThrough(Vec2(pixel.x(), pixel.y()));
    Inhabitant found = nobody;
    float nearest = std::numeric_limits<float>::max();
    for (Inhabitant one = 0; one < showing.figures.size(); ++one) {
        const float half = showing.roster[one].body.stature() / 2;
        const Vec3 middle = showing.figures[one].position + Vec3(0, half, 0);
        const float along = glm::dot(middle - ray.origin, ray.way);
        const Vec3 miss = ray.at(along) - middle;
        if (one != outing().own() && showing.figures[one].mode != Mode::Absent && along > 0 &&
            along < nearest && std::abs(miss.y) < half &&
            glm::length(onGround(miss)) < showing.roster[one].body.radius) {
            found = one;
            nearest = along;
        }
    }
    return found;
}

QString StageView::advice() const {
    const Hospitality& allowed = outing().state().settings.visitors;
    const AvatarControls::Habits& keys = likings_.habits;
    QStringList hints;
    if (builds()) {
        hints << tr("Click lays a block") << tr("Right-click takes one back")
              << tr("Wheel changes the colour")
              << tr("%1 stops building").arg(nameOfKey(likings_.build));
    } else if (outlook() == Outlook::Free || outlook() == Outlook::TheirEyes) {
        hints << (outlook() == Outlook::Free
                      ? tr("Drag orbits, right-drag pans, and the wheel zooms")
                      : tr("Click someone, here or in the list, to see through their eyes"))
              << tr("%1 goes back to your avatar").arg(nameOfKey(likings_.view));
    } else {
        hints << (holdsMouse_ ? tr("Esc frees the mouse") : tr("Click to look around"))
              << tr("%1 walks")
                     .arg(QStringList{nameOfKey(keys.forward), nameOfKey(keys.left),
                                      nameOfKey(keys.back), nameOfKey(keys.right)}
                              .join(' '))
              << tr("%1 runs").arg(nameOfKey(keys.run))
              << tr("%1 chats").arg(nameOfKey(likings_.chat));
        if (allowed.carrying) {
            hints << tr("%1 carries").arg(nameOfKey(likings_.carry));
        }
        if (allowed.building) {
            hints << tr("%1 builds").arg(nameOfKey(likings_.build));
        }
    }
    return hints.join("  ·  ");
}

void StageView::paintOver(QPainter& painter, const Camera& camera) {
    const QPointF middle = QRectF(rect()).center();
    if (builds()) {
        if (const auto cell = aim().free) {
            paintOutline(painter, camera, *cell, blockColours.at(colour_));
        }
        const Colour colour = blockColours.at(colour_);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(QColor(colour.red, colour.green, colour.blue));
        painter.drawEllipse(middle, 4, 4);
    }
    paintCaption(painter, advice(), {middle.x(), height() - 14.0},
                 static_cast<float>(width() - 40));
}

void StageView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->isAutoRepeat() || !outing().underWay()) {
        return;
    }
    if (outing().controls().takes(key)) {
        outing().controls().setKey(key, true);
    } else if (key == Qt::Key_Escape) {
        holdMouse(false);
    } else if (key == likings_.carry) {
        outing().send(Carry{});
    } else if (key == likings_.build && !outing().state().settings.visitors.building) {
        Q_EMIT remarked(tr("This world's author does not allow building."));
    } else if (key == likings_.build) {
        building_ = !builds();
        holdMouse(true);
    } else if (key == likings_.view) {
        setOutlook(outlook() == Outlook::ThirdPerson ? Outlook::FirstPerson : Outlook::ThirdPerson);
    } else if (key == likings_.chat || key == Qt::Key_Return) {
        Q_EMIT chatWanted();
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        Q_EMIT gestureWanted(key - Qt::Key_1);
    }
}

void StageView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        outing().controls().setKey(event->key(), false);
    }
}

void StageView::focusOutEvent(QFocusEvent* /*event*/) {
    outing().controls().releaseKeys();
    holdMouse(false);
}

void StageView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (builds()) {
        const bool lays = event->button() == Qt::LeftButton;
        if (const auto cell = lays ? aim().free : aim().taken) {
            outing().send(
                Build{.cell = *cell, .colour = lays ? std::optional(colour_) : std::nullopt});
        }
    } else if (outing().underWay() && !holdsMouse_) {
        const Inhabitant one = inhabitantAt(pointer_);
        if (one != nobody || outlook() != Outlook::TheirEyes) {
            setFollowed(one);
        }
        holdMouse(one == nobody);
    }
}

void StageView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF step = event->position() - std::exchange(pointer_, event->position());
    if (holdsMouse_) {
        outing().controls().look(
            look_.movementTo(event->globalPosition().toPoint(), {mapToGlobal(QPoint()), size()}));
    } else if (outlook() == Outlook::Free && event->buttons() == Qt::LeftButton) {
        orbit().turn(Vec2(step.x(), step.y()));
    } else if (outlook() == Outlook::Free && event->buttons() != Qt::NoButton) {
        orbit().pan(Vec2(step.x(), step.y()), Vec2(width(), height()));
    }
}

void StageView::wheelEvent(QWheelEvent* event) {
    const int turn = event->angleDelta().y();
    if (builds() && turn != 0) {
        colour_ = static_cast<std::uint8_t>((colour_ + (turn < 0 ? 1 : blockColours.size() - 1)) %
                                            blockColours.size());
    } else if (outlook() == Outlook::Free) {
        orbit().zoom(static_cast<float>(turn) / 120, orbit().target());
    }
}

} // namespace populace

#include "player/player_view.h"

#include "play/hud.h"
#include "sim/state.h"

#include <QKeyEvent>
#include <QPainter>

namespace populace {

PlayerView::PlayerView(PlayerSession& playerSession, SceneRenderer& sceneRenderer,
                       std::size_t level)
    : PlayerCanvas(playerSession, sceneRenderer, level) {
    setObjectName("stage");
    setAccessibleName(tr("The world"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
    connect(this, &PlayerCanvas::cameraModeChanged, this,
            [this] { captureMouse(isMouseCaptured()); });
}

void PlayerView::setPreferences(const PlayerPreferences& playerPreferences) {
    playerPreferences_ = playerPreferences;
    playerSession().controls().releaseKeys();
    playerSession().controls().setInputSettings(playerPreferences.inputSettings);
    setVolume(playerPreferences.volume);
}

void PlayerView::captureMouse(bool hold) {
    hold = hold &&
           (cameraMode() == CameraMode::ThirdPerson || cameraMode() == CameraMode::FirstPerson);
    if (!hold) {
        pointerLock_.reset();
    } else if (!pointerLock_) {
        pointerLock_.emplace(*this,
                             [this](Vec2 motion) { playerSession().controls().look(motion); });
    }
    setCursor(hold ? Qt::BlankCursor : Qt::ArrowCursor);
}

bool PlayerView::isBuilding() const {
    return building_ && isMouseCaptured() && playerSession().isRunning() &&
           playerSession().state().settings.visitors.building;
}

BlockTarget PlayerView::blockTarget() const {
    const DisplayState display = playerSession().displayState();
    const Camera eye = camera();
    return raycastBlocks(eye.rayThrough(eye.viewportSize / 2.F),
                         display.eyesOf(playerSession().own()), playerSession().scenery(),
                         display.blocks);
}

Inhabitant PlayerView::inhabitantAt(const QPointF& pixel) const {
    const DisplayState display = playerSession().displayState();
    const Ray ray = camera().rayThrough(Vec2(pixel.x(), pixel.y()));
    Inhabitant found = nobody;
    float nearest = std::numeric_limits<float>::max();
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        const float half = display.roster[one].body.stature() / 2;
        const Vec3 middle = display.figures[one].position + Vec3(0, half, 0);
        const float along = glm::dot(middle - ray.origin, ray.direction);
        const Vec3 miss = ray.at(along) - middle;
        if (one != playerSession().own() && display.figures[one].mode != Mode::Absent &&
            along > 0 && along < nearest && std::abs(miss.y) < half &&
            glm::length(onGround(miss)) < display.roster[one].body.radius &&
            playerSession().scenery().findOccluder(ray.origin, ray.at(along)) == nullptr) {
            found = one;
            nearest = along;
        }
    }
    return found;
}

QString PlayerView::hintText() const {
    const VisitorRights& allowed = playerSession().state().settings.visitors;
    const AvatarControls::InputSettings& keys = playerPreferences_.inputSettings;
    QStringList hints;
    if (isBuilding()) {
        hints << tr("Click places a block") << tr("Right-click removes one")
              << tr("Wheel changes the colour")
              << tr("%1 stops building").arg(nameOfKey(playerPreferences_.build));
    } else if (cameraMode() == CameraMode::Free || cameraMode() == CameraMode::Spectate) {
        hints << (cameraMode() == CameraMode::Free
                      ? tr("Drag orbits, right-drag pans, and the wheel zooms")
                      : tr("Click someone, here or in the list, to see through their eyes"))
              << tr("%1 goes back to your avatar").arg(nameOfKey(playerPreferences_.view));
    } else {
        hints << (isMouseCaptured() ? tr("Esc releases the mouse") : tr("Click to look around"))
              << tr("%1 walks")
                     .arg(QStringList{nameOfKey(keys.forward), nameOfKey(keys.left),
                                      nameOfKey(keys.back), nameOfKey(keys.right)}
                              .join(' '))
              << tr("%1 runs").arg(nameOfKey(keys.run))
              << tr("%1 chats").arg(nameOfKey(playerPreferences_.chat));
        if (allowed.carrying) {
            hints << tr("%1 carries").arg(nameOfKey(playerPreferences_.carry));
        }
        if (allowed.feeding) {
            hints << tr("%1 drops food").arg(nameOfKey(playerPreferences_.feed));
        }
        if (allowed.building) {
            hints << tr("%1 builds").arg(nameOfKey(playerPreferences_.build));
        }
    }
    return hints.join("  ·  ");
}

void PlayerView::paintOver(QPainter& painter, const Camera& camera) {
    const QPointF middle = QRectF(rect()).center();
    if (isBuilding()) {
        if (const auto cell = blockTarget().free) {
            paintOutline(painter, camera, *cell, blockColours.at(colour_));
        }
        const Colour colour = blockColours.at(colour_);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(QColor(colour.red, colour.green, colour.blue));
        painter.drawEllipse(middle, 4, 4);
    }
    paintCaption(painter, hintText(), {middle.x(), height() - 14.0},
                 static_cast<float>(width() - 40));
}

void PlayerView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->isAutoRepeat() || !playerSession().isRunning()) {
        return;
    }
    if (playerSession().controls().handlesKey(key)) {
        playerSession().controls().setKey(key, true);
    } else if (key == Qt::Key_Escape) {
        captureMouse(false);
    } else if (key == playerPreferences_.carry) {
        playerSession().send(Carry{});
    } else if (key == playerPreferences_.feed) {
        playerSession().send(Feed{});
    } else if (key == playerPreferences_.build &&
               !playerSession().state().settings.visitors.building) {
        Q_EMIT messagePosted(tr("This world's author does not allow building."));
    } else if (key == playerPreferences_.build) {
        building_ = !isBuilding();
        captureMouse(true);
    } else if (key == playerPreferences_.view) {
        setCameraMode(cameraMode() == CameraMode::ThirdPerson ? CameraMode::FirstPerson
                                                              : CameraMode::ThirdPerson);
    } else if (key == playerPreferences_.chat || key == Qt::Key_Return) {
        Q_EMIT chatRequested();
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        Q_EMIT gestureRequested(key - Qt::Key_1);
    }
}

void PlayerView::keyReleaseEvent(QKeyEvent* event) {
    if (!event->isAutoRepeat()) {
        playerSession().controls().setKey(event->key(), false);
    }
}

void PlayerView::focusOutEvent(QFocusEvent* /*event*/) {
    playerSession().controls().releaseKeys();
    captureMouse(false);
}

void PlayerView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (isBuilding()) {
        const bool lays = event->button() == Qt::LeftButton;
        if (const auto cell = lays ? blockTarget().free : blockTarget().taken) {
            playerSession().send(
                Build{.cell = *cell, .colour = lays ? std::optional(colour_) : std::nullopt});
        }
    } else if (playerSession().isRunning() && !isMouseCaptured()) {
        const Inhabitant one = inhabitantAt(pointer_);
        if (one != nobody || cameraMode() != CameraMode::Spectate) {
            setFollowed(one);
        }
        captureMouse(one == nobody);
    }
}

void PlayerView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF step = event->position() - std::exchange(pointer_, event->position());
    if (cameraMode() == CameraMode::Free && event->buttons() == Qt::LeftButton) {
        orbit().turn(Vec2(step.x(), step.y()));
    } else if (cameraMode() == CameraMode::Free && event->buttons() != Qt::NoButton) {
        orbit().pan(Vec2(step.x(), step.y()), Vec2(width(), height()));
    }
}

void PlayerView::wheelEvent(QWheelEvent* event) {
    const int turn = event->angleDelta().y();
    if (isBuilding() && turn != 0) {
        colour_ = static_cast<std::uint8_t>((colour_ + (turn < 0 ? 1 : blockColours.size() - 1)) %
                                            blockColours.size());
    } else if (cameraMode() == CameraMode::Free) {
        orbit().zoom(static_cast<float>(turn) / 120, orbit().target());
    }
}

} // namespace populace

#include "player/player_canvas.h"

#include "play/hud.h"
#include "play/viewpoints.h"
#include "scene/texture_surface.h"
#include "sim/state.h"

#include <QPainter>

namespace populace {

QString asSentence(QString message) {
    if (!message.isEmpty()) {
        message[0] = message[0].toUpper();
    }
    return message.isEmpty() || message.back().isPunct() ? message
                                                         : PlayerCanvas::tr("%1.").arg(message);
}

PlayerCanvas::PlayerCanvas(PlayerSession& playerSession, SceneRenderer& sceneRenderer,
                           std::size_t level)
    : playerSession_(playerSession), sceneRenderer_(sceneRenderer), adaptiveQuality_(level) {
    TextureSurface::coverIfAccelerated(this, [this](QPainter& painter) { paintFrame(painter); });
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&playerSession, &PlayerSession::frameAdvanced, this, qOverload<>(&QWidget::update));
    connect(&playerSession, &PlayerSession::projectChanged, this, [this](bool scenery) {
        sceneRenderer_.setAssets(playerSession_.project());
        if (scenery) {
            sceneRenderer_.setScenery(playerSession_.project(), playerSession_.state());
        }
    });
    connect(&playerSession, &PlayerSession::rosterReset, this, [this] {
        animator_.reset();
        followed_ = nobody;
    });
    connect(&playerSession, &PlayerSession::shoved, this,
            [this](Inhabitant one, Vec2 push) { animator_.shove(one, push); });
    if (const auto& silence = soundscape_.mixer().deviceError()) {
        QTimer::singleShot(0, this, [this, why = QString::fromStdString(*silence)] {
            Q_EMIT messagePosted(tr("Playing without sound: %1.").arg(why));
        });
    }
}

void PlayerCanvas::setCameraMode(CameraMode cameraMode) {
    if (cameraMode == CameraMode::Free && cameraMode_ != cameraMode && playerSession_.isRunning()) {
        orbit_.frame(playerSession_.displayState().eyesOf(playerSession_.own()), 6);
    }
    cameraMode_ = cameraMode;
    Q_EMIT cameraModeChanged();
}

Inhabitant PlayerCanvas::cameraTarget() const {
    const std::span<const Figure> figures = playerSession_.displayState().figures;
    const bool follows = cameraMode_ == CameraMode::Spectate && followed_ < figures.size() &&
                         figures[followed_].mode != Mode::Absent;
    return cameraMode_ == CameraMode::Free ? nobody : follows ? followed_ : playerSession_.own();
}

Camera PlayerCanvas::camera() const {
    const Vec2 viewportSize(width(), height());
    const Inhabitant one = cameraTarget();
    if (one == nobody) {
        return orbit_.camera(viewportSize);
    }
    const DisplayState display = playerSession_.displayState();
    Camera camera = firstPerson(display.figures[one], display.roster[one]);
    camera.viewportSize = viewportSize;
    if (one == playerSession_.own()) {
        playerSession_.controls().aim(camera);
    }
    return cameraMode_ == CameraMode::ThirdPerson
               ? thirdPerson(camera, display.figures[one], display.roster[one],
                             playerSession_.scenery())
               : camera;
}

QString PlayerCanvas::statusText() const {
    using enum net::VisitStatus::Stage;
    const net::VisitStatus& status = playerSession_.status();
    QString fault = asSentence(QString::fromStdString(status.fault));
    switch (status.stage) {
    case Connecting:
        return tr("Connecting to the server…");
    case Unpublished:
        return tr("Nothing is published on this server yet. You will join when something is.");
    case Downloading:
        // A world that is already in the cache has nothing to download.
        return status.progress <= 0 || status.progress >= 1
                   ? tr("Preparing the world…")
                   : tr("Downloading the world: %1%").arg(qRound(100 * status.progress));
    case Reconnecting:
        return fault + '\n' + tr("Reconnecting…");
    case Over:
        return fault;
    default:
        return playerSession_.isRunning() ? QString() : tr("Joining…");
    }
}

void PlayerCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFrame(painter);
}

void PlayerCanvas::paintFrame(QPainter& painter) {
    QElapsedTimer drawing;
    drawing.start();
    if (playerSession_.isRunning()) {
        paintWorld(painter);
        adaptiveQuality_.recordFrameTime(static_cast<double>(drawing.nsecsElapsed()) * 1e-9);
    } else {
        painter.fillRect(rect(), QColor(0x4a, 0x55, 0x62));
    }
    if (const QString text = statusText(); !text.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintCaption(painter, text, QRectF(rect()).center(), 0.7F * static_cast<float>(width()));
    }
}

void PlayerCanvas::paintWorld(QPainter& painter) {
    DisplayState display = playerSession_.displayState();
    const Camera eye = camera();
    if (const Inhabitant one = cameraTarget();
        one != nobody && isInsideBody(eye, display.figures[one], display.roster[one])) {
        display.hidden = one;
    }
    display.selected = cameraMode_ == CameraMode::Spectate || followed_ >= display.figures.size()
                           ? nobody
                           : followed_;
    const RenderScene picture =
        sceneRenderer_.buildScene(display, animator_, eye, adaptiveQuality_.quality());
    soundscape_.update(display, animator_, sceneRenderer_.retargetCache(),
                       {eye.eye, eye.heading, eye.pitch}, playerSession_.state().emitters,
                       playerSession_.project().assets, playerSession_.scenery());
    if (!sceneRenderer_.paint(picture, painter, rect())) {
        return;
    }
    paintNames(painter, eye, display);
    const Settings& settings = playerSession_.state().settings;
    paintMoods(painter, eye, display, playerSession_.scenery(), settings);
    paintClock(painter, rect(), settings.clock, display.seconds);
    paintOver(painter, eye);
}

void PlayerCanvas::paintNames(QPainter& painter, const Camera& camera,
                              const DisplayState& display) const {
    constexpr float legibleWithin = 25;
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        if (display.figures[one].mode != Mode::Visitor || one == playerSession_.own() ||
            one == display.hidden) {
            continue;
        }
        const Vec3 above = display.eyesOf(one) + Vec3(0, 0.45F, 0);
        const auto pixel = camera.pixelOf(above);
        if (pixel && glm::distance(above, camera.eye) < legibleWithin &&
            playerSession_.scenery().findOccluder(camera.eye, above) == nullptr) {
            // Just under where its speech goes.
            const QRectF room(pixel->x - 150, pixel->y + 6, 300, 40);
            const QString name = QString::fromStdString(display.roster[one].displayName());
            painter.setPen(QColor(30, 26, 24));
            painter.drawText(room.translated(1, 1), Qt::AlignHCenter, name);
            painter.setPen(Qt::white);
            painter.drawText(room, Qt::AlignHCenter, name);
        }
    }
}

} // namespace populace

#include "panels/viewport/scene_view.h"

#include "document/names.h"
#include "panels/viewport/camera_guides.h"
#include "play/hud.h"
#include "play/viewpoints.h"
#include "scene/texture_surface.h"
#include "schema/describe.h"
#include "sim/state.h"

#include <QGuiApplication>
#include <QPainter>

namespace populace {
namespace {

SenseOverlay senseOverlayOf(const DisplayState& display, const Scenery& scenery) {
    if (display.selected == nobody) {
        return {};
    }
    const Figure& figure = display.figures[display.selected];
    const Profile& profile = display.roster[display.selected];
    SenseOverlay senses{onGround(figure.position), figure.heading + figure.gaze,
                        radians(profile.vision.halfAngle), profile.vision.distance,
                        profile.hearing};
    // On open hills, and from the air, it is drawn at any height.
    const std::vector<float> floors = scenery.floorsFor({figure.position, 0.05F, 1});
    if (profile.body.travel == Locomotion::Walk &&
        (floors.size() > 1 || !scenery.hasGroundModel())) {
        senses.lowest = figure.position.y - 2;
        senses.highest = figure.position.y + 2;
    }
    return senses;
}

} // namespace

SceneView::SceneView(Workbench& bench, std::size_t level, QWidget* parent)
    : EditingView(bench, parent), adaptiveQuality_(level) {
    TextureSurface::coverIfAccelerated(this, [this](QPainter& painter) { paintFrame(painter); });
    setObjectName("scene");
    setAccessibleName(tr("Scene"));
    previewTimer_.setInterval(33);
    previewClock_.start();
    connect(&previewTimer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    idleTimer_.setInterval(700);
    idleTimer_.setSingleShot(true);
    connect(&idleTimer_, &QTimer::timeout, this, [this] {
        drawsRefined_ = QGuiApplication::mouseButtons() == Qt::NoButton;
        update();
    });
    connect(&bench.document, &Document::changed, this, &SceneView::followSelection);
    connect(&bench.document, &Document::changed, this, [this] {
        if (!filmCamera()) { // It may have been deleted.
            leaveCamera();
        }
    });
    connect(&bench.document, &Document::selectionChanged, this, &SceneView::followSelection);
    connect(&bench.document, &Document::replaced, this, [this] {
        leaveCamera();
        orbit_ = {};
        frameSelection();
    });
    connect(&bench.toolbox, &Toolbox::changed, this, [this, &toolbox = bench.toolbox] {
        if (std::exchange(orbitedFloor_, toolbox.cutaway().floor) != toolbox.cutaway().floor) {
            orbit_.setTargetHeight(orbitedFloor_);
        }
    });
    connect(&bench.playController, &PlayController::playStateChanged, this,
            &SceneView::followSession);
}

void SceneView::followSession() {
    soundscape_.reset();
    if (session() != nullptr) {
        connect(session(), &PlaySession::rosterChanged, this, [this] {
            if (session()->paused()) {
                animator_.reset();
            }
        });
        connect(session(), &PlaySession::shoved, this,
                [this](Inhabitant one, Vec2 push) { animator_.shove(one, push); });
        const auto& silence = soundscape_.emplace(Mixer()).mixer().deviceError();
        if (silence && !std::exchange(reportedNoAudio_, true)) {
            Q_EMIT messagePosted(
                tr("Playing without sound: %1.").arg(QString::fromStdString(*silence)));
        }
    }
    animator_.reset();
    followSelection();
}

void SceneView::setQuality(std::optional<std::size_t> level) {
    adaptiveQuality_.setFixedLevel(level);
    update();
}

void SceneView::setPlayCamera(PlayCamera playCamera) {
    leaveCamera();
    playCamera_ = playCamera;
    update();
}

void SceneView::setThirdPerson(bool thirdPerson) {
    thirdPerson_ = thirdPerson;
    update();
}

void SceneView::setInset(bool shown) {
    inset_ = shown;
    update();
}

void SceneView::setStatistics(bool shown) {
    statistics_ = shown;
    update();
}

void SceneView::setMuted(bool muted) {
    muted_ = muted;
    update();
}

void SceneView::lookThrough(Handle camera) {
    lookedThrough_ = camera;
    update();
}

void SceneView::leaveCamera() {
    if (lookedThrough_) {
        orbit_.adopt(camera());
        lookedThrough_.reset();
        update();
        Q_EMIT cameraLeft();
    }
}

std::optional<FilmCamera> SceneView::filmCamera() const {
    const World& world = bench().document.world();
    if (lookedThrough_ == Handle()) {
        const std::vector<Shot> shots = shotsOf(world);
        return shots.empty() ? std::nullopt
                             : std::optional(cameraOfShotAt(shots, camerasOf(world),
                                                            playing() ? session()->seconds() : 0));
    }
    const Record* record = lookedThrough_ ? world.find(*lookedThrough_) : nullptr;
    return record != nullptr ? std::optional(resolve<FilmCamera>(*record)) : std::nullopt;
}

void SceneView::pan(Vec2 movement) {
    leaveCamera();
    orbit_.pan(movement, camera().viewportSize);
}

void SceneView::turn(Vec2 movement) {
    leaveCamera();
    if (orbits()) {
        orbit_.turn(movement);
    } else {
        session()->controls().look(movement);
    }
}

void SceneView::zoom(float notches, Vec2 pixel) {
    leaveCamera();
    if (orbits()) {
        const auto toward = raycastLevelPlane(orbit_.target().y, camera().rayThrough(pixel));
        const bool near =
            toward && glm::distance(*toward, orbit_.target()) < 2 * camera().focusDistance;
        orbit_.zoom(notches, near ? *toward : orbit_.target());
    }
}

void SceneView::followSelection() {
    if (session() != nullptr) {
        previewTimer_.stop();
        return;
    }
    const State& state = bench().document.layout().state();
    const Inhabitant agent = bench().playController.find(bench().document.selection());
    const bool performs = agent != nobody && (state.routines[agent].kind == RoutineKind::Perform ||
                                              !state.roster[agent].clip.empty());
    if (!performs) {
        previewTimer_.stop();
    } else if (!previewTimer_.isActive()) {
        previewTimer_.start();
        previewClock_.start();
    }
    animator_.reset();
}

Inhabitant SceneView::cameraTarget() const {
    if (!playing() || playCamera_ == PlayCamera::Free || lookedThrough_) {
        return nobody;
    }
    const Inhabitant selected = playCamera_ == PlayCamera::Selection
                                    ? bench().playController.find(bench().document.selection())
                                    : nobody;
    return selected != nobody ? selected : session()->controlledInhabitant();
}

/// Only this camera has a cutaway. One that follows somebody is indoors with them.
Camera SceneView::orbitCamera() const {
    Camera camera = orbit_.camera(Vec2(width(), height()));
    camera.cutaway = bench().toolbox.cutaway();
    return camera;
}

Camera SceneView::cameraFor(const DisplayState& display) const {
    const Vec2 picture(width(), height());
    if (const std::optional<FilmCamera> film = filmCamera()) {
        return framedCameraFrom(cameraPoseOf(*film, display), film->aspect, picture);
    }
    const Inhabitant one = cameraTarget();
    if (one >= display.figures.size()) {
        return orbitCamera();
    }
    Camera camera = firstPerson(display.figures[one], display.roster[one]);
    camera.viewportSize = picture;
    if (one == session()->controlledInhabitant() && !session()->rewound()) {
        session()->controls().aim(camera);
    }
    return thirdPerson_ ? thirdPerson(camera, display.figures[one], display.roster[one],
                                      *bench().document.layout().state().scenery)
                        : camera;
}

Camera SceneView::camera() const {
    if (orbits() && !lookedThrough_) {
        return orbitCamera();
    }
    const std::vector<Figure> figures = bench().playController.figures();
    return cameraFor(bench().playController.displayStateOf(figures));
}

RenderScene SceneView::buildScene(const DisplayState& display, const Camera& camera) {
    SceneRenderer& sceneRenderer = bench().sceneSync.sceneRenderer();
    const bool drawsRefined = std::exchange(drawsRefined_, false);
    RenderScene picture =
        sceneRenderer.buildScene(display, animator_, camera,
                                 drawsRefined ? qualityLevels.back() : adaptiveQuality_.quality());
    picture.senseOverlay = senseOverlayOf(display, *bench().document.layout().state().scenery);
    for (const GroundOverlay* groundOverlay : bench().groundOverlays()) {
        for (const auto& piece : groundOverlay->meshes) {
            picture.batches.push_back({piece, std::vector<Instance>(1)});
        }
    }
    if (!drawsRefined && adaptiveQuality_.isAdaptive() &&
        adaptiveQuality_.quality() != qualityLevels.back()) {
        idleTimer_.start();
    }
    return picture;
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFrame(painter);
}

void SceneView::paintFrame(QPainter& painter) {
    QElapsedTimer drawing;
    drawing.start();
    const bool drawsRefined = drawsRefined_;
    std::vector<Figure> figures = bench().playController.figures();
    DisplayState display = bench().playController.displayStateOf(figures);
    display.hidden = hiddenInhabitant();
    if (previewTimer_.isActive() && display.selected != nobody) {
        figures[display.selected].action = Action::Perform;
        display.seconds = static_cast<double>(previewClock_.elapsed()) / 1000;
    }
    const Camera camera = cameraFor(display);
    if (const Inhabitant one = cameraTarget();
        one < figures.size() && isInsideBody(camera, figures[one], display.roster[one])) {
        display.hidden = one; // A wall has pushed the third-person camera into its head.
    }
    const RenderScene picture = buildScene(display, camera);
    updateSound(display, camera);
    if (!bench().sceneSync.sceneRenderer().paint(picture, painter, rect())) {
        return;
    }
    if (playing()) {
        const State& state = bench().document.layout().state();
        paintMoods(painter, camera, display, *state.scenery, state.settings);
        paintClock(painter, rect(), state.settings.clock, display.seconds);
    }
    if (const std::optional<FilmCamera> film = filmCamera()) {
        paintCameraFrame(painter, rect(), *film);
    }
    paintOver(painter, display, camera);
    if (statistics_) {
        paintStatistics(painter, playing() ? session()->client().snapshot().times : PhaseTimes(),
                        figures.size() - static_cast<std::size_t>(std::ranges::count(
                                             figures, Mode::Absent, &Figure::mode)),
                        frameSeconds_);
    }
    if (inset_ && display.selected != nobody) {
        paintInset(painter, display);
    }
    if (!drawsRefined) {
        frameSeconds_ = static_cast<double>(drawing.nsecsElapsed()) * 1e-9;
        adaptiveQuality_.recordFrameTime(frameSeconds_);
    }
}

void SceneView::paintInset(QPainter& painter, DisplayState display) {
    const Profile& profile = display.roster[display.selected];
    const QSize size = QSize(16, 9) * std::floor(width() / 50.0);
    const QRect place({width() - size.width() - 96, 48}, size);
    const Camera camera = agentViewCamera(display, Vec2(size.width(), size.height()));
    SceneRenderer& sceneRenderer = bench().sceneSync.sceneRenderer();
    sceneRenderer.paint(
        sceneRenderer.buildScene(display, animator_, camera, adaptiveQuality_.quality()), painter,
        place);
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(place);
    paintCaption(painter, tr("What %1 sees").arg(withNames(profile.id)),
                 QPointF(place.center().x(), place.bottom() + 28), camera.viewportSize.x);
}

void SceneView::updateSound(const DisplayState& display, const Camera& camera) {
    if (playing()) {
        const Document& document = bench().document;
        soundscape_->mixer().setPaused(session()->paused());
        soundscape_->mixer().setVolume(muted_ || session()->playbackSpeed() != 1 ? 0 : 1);
        soundscape_->update(display, animator_, bench().sceneSync.sceneRenderer().retargetCache(),
                            {camera.eye, camera.heading, camera.pitch},
                            document.layout().state().emitters, document.project().assets,
                            *document.layout().state().scenery);
    }
}

} // namespace populace

#include "panels/viewport/scene_view.h"

#include "panels/viewport/guides.h"
#include "play/heads_up.h"
#include "play/viewpoints.h"

#include <QGuiApplication>
#include <QPainter>

namespace populace {
namespace {

SenseMarks marksOf(const Showing& showing) {
    if (showing.selected == nobody) {
        return {};
    }
    const Figure& figure = showing.figures[showing.selected];
    const Profile& profile = showing.roster[showing.selected];
    return {onGround(figure.position), figure.heading + figure.gaze,
            radians(profile.vision.halfAngle), profile.vision.distance, profile.hearing};
}

} // namespace

SceneView::SceneView(const Document& document, std::size_t level, QWidget* parent)
    : QWidget(parent), document_(document), dial_(level) {
    setObjectName("scene");
    setAccessibleName(tr("Scene"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
    rehearsal_.setInterval(33);
    rehearsed_.start();
    connect(&rehearsal_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    repose_.setInterval(700);
    repose_.setSingleShot(true);
    connect(&repose_, &QTimer::timeout, this, [this] {
        refines_ = QGuiApplication::mouseButtons() == Qt::NoButton;
        update();
    });
    connect(&document, &Document::changed, this, [this](bool solid) {
        sceneryIsStale_ = sceneryIsStale_ || solid;
        assetsAreStale_ = true;
        followSelection();
    });
    connect(&document, &Document::selectionChanged, this, &SceneView::followSelection);
    connect(&document, &Document::replaced, this, [this] {
        orbit_ = {};
        frameSelection();
    });
}

void SceneView::show(PlaySession* session) {
    session_ = session;
    soundscape_.reset();
    if (session != nullptr) {
        connect(session, &PlaySession::advanced, this, qOverload<>(&QWidget::update));
        connect(session, &PlaySession::shoved, this,
                [this](Inhabitant one, Vec2 push) { animator_.shove(one, push); });
        const auto& silence = soundscape_.emplace(Mixer()).mixer().silence();
        if (silence && !std::exchange(toldOfSilence_, true)) {
            Q_EMIT remarked(tr("Playing without sound: %1.").arg(QString::fromStdString(*silence)));
        }
    }
    animator_.reset();
    followSelection();
}

void SceneView::setQuality(std::optional<std::size_t> level) {
    dial_.fix(level);
    update();
}

void SceneView::setVantage(Vantage vantage) {
    vantage_ = vantage;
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

void SceneView::setHint(const QString& hint) {
    hint_ = hint;
    update();
}

void SceneView::setHeldGrip(const Path& path) {
    if (std::exchange(heldGrip_, path) != path) {
        update();
    }
}

void SceneView::frameSelection() {
    Ball bounds = boundsOf(document_, document_.selection());
    const std::vector<Figure> shown = figures();
    if (const Showing showing = showingOf(shown); playing() && showing.selected != nobody) {
        bounds.centre = (shown[showing.selected].position + showing.eyesOf(showing.selected)) / 2.F;
    }
    orbit_.frame(bounds.centre, bounds.radius);
    update();
}

void SceneView::followSelection() {
    const std::string id = idOf(document_.world(), document_.selection());
    if (session_ != nullptr) {
        session_->follow(id);
        rehearsal_.stop();
    } else {
        const State& state = document_.layout().state;
        const Inhabitant agent = state.find(id);
        const bool performs =
            agent != nobody &&
            (state.habits[agent].kind == RoutineKind::Perform || !state.roster[agent].clip.empty());
        if (!performs) {
            rehearsal_.stop();
        } else if (!rehearsal_.isActive()) {
            rehearsal_.start();
            rehearsed_.start();
        }
        animator_.reset();
    }
    update();
}

std::vector<Figure> SceneView::figures() const {
    if (playing()) {
        return session_->figures();
    }
    std::vector<Figure> figures = document_.layout().frame.figures;
    if (const Inhabitant selected = showingOf(figures).selected;
        selected != nobody && rehearsal_.isActive()) {
        figures[selected].action = Action::Perform;
    }
    return figures;
}

Showing SceneView::showingOf(std::span<const Figure> figures) const {
    const State& state = document_.layout().state;
    Showing showing{.roster = playing() ? session_->client().roster() : state.roster,
                    .figures = figures,
                    .floor = [&terrain = state.scenery->terrain()](Vec2 point) {
                        return terrain.heightAt(point);
                    }};
    const auto found = std::ranges::find(
        showing.roster, idOf(document_.world(), document_.selection()), &Profile::id);
    if (const auto index = static_cast<Inhabitant>(found - showing.roster.begin());
        index < figures.size()) {
        showing.selected = index;
    }
    if (playing()) {
        showing.seconds = session_->seconds();
        showing.hidden = thirdPerson_ ? nobody : ridden(showing);
    } else if (rehearsal_.isActive()) {
        showing.seconds = static_cast<double>(rehearsed_.elapsed()) / 1000;
    }
    return showing;
}

Inhabitant SceneView::ridden(const Showing& showing) const {
    if (!playing() || vantage_ == Vantage::Free) {
        return nobody;
    }
    return vantage_ == Vantage::Selection && showing.selected != nobody
               ? showing.selected
               : session_->client().own().visitor;
}

Camera SceneView::cameraFor(const Showing& showing) const {
    const Vec2 picture(width(), height());
    const Inhabitant one = ridden(showing);
    if (one == nobody) {
        return orbit_.camera(picture);
    }
    Camera camera = firstPerson(showing.figures[one], showing.roster[one]);
    camera.picture = picture;
    if (one == session_->client().own().visitor) {
        session_->controls().aim(camera);
    }
    return thirdPerson_ ? thirdPerson(camera, showing.figures[one], showing.roster[one],
                                      *document_.layout().state.scenery)
                        : camera;
}

Camera SceneView::camera() const {
    return cameraFor(showingOf(playing() ? figures() : std::vector<Figure>()));
}

std::optional<Hit> SceneView::pickAt(Vec2 pixel) const {
    const std::vector<Figure> shown = figures();
    const Showing showing = showingOf(shown);
    return pick(document_, showing, playing() ? std::vector<Pin>() : pinsOf(document_),
                cameraFor(showing).rayThrough(pixel));
}

Theatre& SceneView::theatre() {
    if (std::exchange(assetsAreStale_, false)) {
        theatre_.takeAssets(document_.project());
    }
    if (std::exchange(sceneryIsStale_, false)) {
        theatre_.takeScenery(document_.project(), document_.layout().state);
    }
    return theatre_;
}

QImage SceneView::draw(const Showing& showing, const Camera& camera) {
    const bool refines = std::exchange(refines_, false);
    Picture picture =
        theatre().stage(showing, animator_, camera, refines ? qualities.back() : dial_.quality());
    picture.marks = marksOf(showing);
    if (!refines && dial_.adapts() && dial_.quality() != qualities.back()) {
        repose_.start();
    }
    return theatre_.draw(picture, size() * devicePixelRatioF());
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    QElapsedTimer drawing;
    drawing.start();
    const bool refines = refines_;
    const std::vector<Figure> shown = figures();
    const Showing showing = showingOf(shown);
    const Camera camera = cameraFor(showing);
    const QImage image = draw(showing, camera);
    sound(showing, camera);
    QPainter painter(this);
    if (image.isNull()) {
        painter.fillRect(rect(), palette().window());
        painter.drawText(rect(), Qt::AlignCenter, tr("The graphics driver gave no picture."));
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlays(painter, showing, camera);
    if (inset_ && showing.selected != nobody) {
        paintInset(painter, showing);
    }
    if (!refines) {
        pictureSeconds_ = static_cast<double>(drawing.nsecsElapsed()) * 1e-9;
        dial_.note(pictureSeconds_);
    }
}

void SceneView::paintInset(QPainter& painter, Showing showing) {
    const Profile& profile = showing.roster[showing.selected];
    const QSize size = QSize(16, 9) * std::floor(width() / 50.0);
    const QRect place({width() - size.width() - 12, 12}, size);
    Camera camera = firstPerson(showing.figures[showing.selected], profile);
    camera.picture = Vec2(size.width(), size.height());
    showing.hidden = showing.selected;
    showing.range = profile.vision.distance;
    painter.drawImage(place,
                      theatre_.draw(theatre_.stage(showing, animator_, camera, dial_.quality()),
                                    size * devicePixelRatioF()));
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(place);
    paintCaption(painter, tr("What %1 sees").arg(QString::fromStdString(profile.id)),
                 QPointF(place.center().x(), place.bottom() + 28), camera.picture.x);
}

void SceneView::sound(const Showing& showing, const Camera& camera) {
    if (playing()) {
        soundscape_->mixer().setPaused(session_->paused());
        soundscape_->mixer().setVolume(muted_ || session_->pace() != 1 ? 0 : 1);
        soundscape_->update(showing, animator_, {camera.eye, camera.heading, camera.pitch},
                            document_.layout().state.emitters, document_.project().assets);
    }
}

void SceneView::paintOverlays(QPainter& painter, const Showing& showing,
                              const Camera& camera) const {
    QString caption = hint_;
    if (playing()) {
        paintMoods(painter, camera, showing, *document_.layout().state.scenery);
        caption = session_->why().isEmpty() ? hint_ : session_->why() + "\n\n" + hint_;
    } else {
        paintPins(painter, camera, document_);
    }
    paintSelection(painter, camera, document_, showing);
    if (session_ == nullptr) {
        paintGrips(painter, camera, document_, heldGrip_);
    }
    if (statistics_) {
        paintStatistics(painter, playing() ? session_->client().snapshot().times : PhaseTimes(),
                        showing.figures.size(), pictureSeconds_);
    }
    if (!caption.isEmpty()) {
        paintCaption(painter, caption, QPointF(width() / 2.0, height() - 10),
                     std::min(camera.picture.x - 40, 760.F));
    }
}

} // namespace populace

#include "panels/viewport/scene_view.h"

#include "panels/viewport/guides.h"
#include "play/backdrop.h"
#include "play/heads_up.h"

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

SceneView::SceneView(const Document& document, QWidget* parent)
    : QWidget(parent), document_(document) {
    setObjectName("scene");
    setAccessibleName(tr("Scene"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
    rehearsal_.setInterval(33);
    rehearsed_.start();
    connect(&rehearsal_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, [this](bool solid) {
        backdropIsStale_ = backdropIsStale_ || solid;
        animator_.setClips(document_.project().assets);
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
    if (session != nullptr) {
        connect(session, &PlaySession::advanced, this, qOverload<>(&QWidget::update));
    }
    animator_.reset();
    followSelection();
}

void SceneView::setSmooth(bool smooth) {
    smooth_ = smooth;
    renderer_.reset();
    update();
}

void SceneView::setThirdPerson(bool thirdPerson) {
    thirdPerson_ = thirdPerson;
    update();
}

void SceneView::setStatistics(bool shown) {
    statistics_ = shown;
    update();
}

void SceneView::setHint(const QString& hint) {
    hint_ = hint;
    update();
}

void SceneView::frameSelection() {
    const Ball bounds = boundsOf(document_, document_.selection());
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
    Showing showing{playing() ? session_->client().roster() : document_.layout().state.roster,
                    figures};
    const auto found = std::ranges::find(
        showing.roster, idOf(document_.world(), document_.selection()), &Profile::id);
    if (const auto index = static_cast<Inhabitant>(found - showing.roster.begin());
        index < figures.size()) {
        showing.selected = index;
    }
    if (playing()) {
        showing.seconds = session_->seconds();
        showing.hidden = thirdPerson_ ? nobody : session_->client().own().visitor;
    } else if (rehearsal_.isActive()) {
        showing.seconds = static_cast<double>(rehearsed_.elapsed()) / 1000;
    }
    return showing;
}

Camera SceneView::cameraFor(std::span<const Figure> figures) const {
    const Vec2 picture(width(), height());
    if (!playing()) {
        return orbit_.camera(picture);
    }
    const Inhabitant own = session_->client().own().visitor;
    Camera camera = session_->controls().camera(figures[own], session_->client().roster()[own],
                                                *document_.layout().state.scenery, thirdPerson_);
    camera.picture = picture;
    return camera;
}

Camera SceneView::camera() const {
    return cameraFor(playing() ? figures() : std::vector<Figure>());
}

std::optional<Hit> SceneView::pickAt(Vec2 pixel) const {
    const std::vector<Figure> shown = figures();
    return pick(document_, showingOf(shown), playing() ? std::vector<Pin>() : pinsOf(document_),
                cameraFor(shown).rayThrough(pixel));
}

QImage SceneView::draw(const Showing& showing, const Camera& camera) {
    QElapsedTimer drawing;
    drawing.start();
    if (!renderer_) {
        renderer_ = std::make_unique<Renderer>(stockMeshes(), smooth_);
        backdropIsStale_ = true;
    }
    if (std::exchange(backdropIsStale_, false)) {
        renderer_->setBackdrop(backdropOf(document_.project(), document_.layout().state));
    }
    Picture picture{.camera = camera, .marks = marksOf(showing)};
    animator_.animate(showing, picture);
    QImage image = renderer_->draw(picture, size() * devicePixelRatioF());
    pictureSeconds_ = static_cast<double>(drawing.nsecsElapsed()) * 1e-9;
    return image;
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    const std::vector<Figure> shown = figures();
    const Showing showing = showingOf(shown);
    const Camera camera = cameraFor(shown);
    const QImage image = draw(showing, camera);
    QPainter painter(this);
    if (image.isNull()) {
        painter.fillRect(rect(), palette().window());
        painter.drawText(rect(), Qt::AlignCenter, tr("The graphics driver gave no picture."));
        return;
    }
    painter.drawImage(rect(), image);
    painter.setRenderHint(QPainter::Antialiasing);
    paintOverlays(painter, showing, camera);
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

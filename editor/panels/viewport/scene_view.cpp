#include "panels/viewport/scene_view.h"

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

SceneView::SceneView(Workbench& bench, std::size_t level, QWidget* parent)
    : EditingView(bench, parent), dial_(level) {
    setObjectName("scene");
    setAccessibleName(tr("Scene"));
    rehearsal_.setInterval(33);
    rehearsed_.start();
    connect(&rehearsal_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    repose_.setInterval(700);
    repose_.setSingleShot(true);
    connect(&repose_, &QTimer::timeout, this, [this] {
        refines_ = QGuiApplication::mouseButtons() == Qt::NoButton;
        update();
    });
    connect(&bench.document, &Document::changed, this, &SceneView::followSelection);
    connect(&bench.document, &Document::selectionChanged, this, &SceneView::followSelection);
    connect(&bench.document, &Document::replaced, this, [this] {
        orbit_ = {};
        frameSelection();
    });
    connect(&bench.playhouse, &Playhouse::turned, this, &SceneView::followSession);
}

void SceneView::followSession() {
    soundscape_.reset();
    if (session() != nullptr) {
        connect(session(), &PlaySession::revised, this, [this] {
            if (session()->paused()) {
                animator_.reset();
            }
        });
        connect(session(), &PlaySession::shoved, this,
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

void SceneView::turn(Vec2 movement) {
    if (orbits()) {
        orbit_.turn(movement);
    } else {
        session()->controls().look(movement);
    }
}

void SceneView::zoom(float notches, Vec2 pixel) {
    if (orbits()) {
        const auto toward = levelHit(orbit_.target().y, camera().rayThrough(pixel));
        const bool near = toward && glm::distance(*toward, orbit_.target()) < 2 * camera().interest;
        orbit_.zoom(notches, near ? *toward : orbit_.target());
    }
}

void SceneView::followSelection() {
    if (session() != nullptr) {
        rehearsal_.stop();
        return;
    }
    const State& state = bench().document.layout().state;
    const Inhabitant agent = bench().playhouse.find(bench().document.selection());
    const bool performs = agent != nobody && (state.habits[agent].kind == RoutineKind::Perform ||
                                              !state.roster[agent].clip.empty());
    if (!performs) {
        rehearsal_.stop();
    } else if (!rehearsal_.isActive()) {
        rehearsal_.start();
        rehearsed_.start();
    }
    animator_.reset();
}

Inhabitant SceneView::ridden() const {
    if (!playing() || vantage_ == Vantage::Free) {
        return nobody;
    }
    const Inhabitant selected = vantage_ == Vantage::Selection
                                    ? bench().playhouse.find(bench().document.selection())
                                    : nobody;
    return selected != nobody ? selected : session()->steered();
}

Camera SceneView::cameraFor(const Showing& showing) const {
    const Vec2 picture(width(), height());
    const Inhabitant one = ridden();
    if (one >= showing.figures.size()) {
        return orbit_.camera(picture);
    }
    Camera camera = firstPerson(showing.figures[one], showing.roster[one]);
    camera.picture = picture;
    if (one == session()->steered() && !session()->rewound()) {
        session()->controls().aim(camera);
    }
    return thirdPerson_ ? thirdPerson(camera, showing.figures[one], showing.roster[one],
                                      *bench().document.layout().state.scenery)
                        : camera;
}

Camera SceneView::camera() const {
    if (orbits()) {
        return orbit_.camera(Vec2(width(), height()));
    }
    const std::vector<Figure> figures = bench().playhouse.figures();
    return cameraFor(bench().playhouse.showingOf(figures));
}

QImage SceneView::draw(const Showing& showing, const Camera& camera) {
    Theatre& theatre = bench().stagehand.theatre();
    const bool refines = std::exchange(refines_, false);
    Picture picture =
        theatre.stage(showing, animator_, camera, refines ? qualities.back() : dial_.quality());
    picture.marks = marksOf(showing);
    for (const Carpet* carpet : bench().floor.carpets(onGround(middle()))) {
        for (const auto& piece : carpet->pieces) {
            picture.troops.push_back({piece, std::vector<Instance>(1)});
        }
    }
    if (!refines && dial_.adapts() && dial_.quality() != qualities.back()) {
        repose_.start();
    }
    return theatre.draw(picture, size() * devicePixelRatioF());
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    QElapsedTimer drawing;
    drawing.start();
    const bool refines = refines_;
    std::vector<Figure> figures = bench().playhouse.figures();
    Showing showing = bench().playhouse.showingOf(figures);
    showing.hidden = unseen();
    if (rehearsal_.isActive() && showing.selected != nobody) {
        figures[showing.selected].action = Action::Perform;
        showing.seconds = static_cast<double>(rehearsed_.elapsed()) / 1000;
    }
    const Camera camera = cameraFor(showing);
    const QImage image = draw(showing, camera);
    sound(showing, camera);
    QPainter painter(this);
    if (!paintPicture(painter, rect(), image)) {
        return;
    }
    if (playing()) {
        paintMoods(painter, camera, showing, *bench().document.layout().state.scenery);
    }
    paintOver(painter, showing, camera);
    if (statistics_) {
        paintStatistics(painter, playing() ? session()->client().snapshot().times : PhaseTimes(),
                        figures.size(), pictureSeconds_);
    }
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
    const Camera camera = throughTheEyes(showing, Vec2(size.width(), size.height()));
    Theatre& theatre = bench().stagehand.theatre();
    painter.drawImage(place,
                      theatre.draw(theatre.stage(showing, animator_, camera, dial_.quality()),
                                   size * devicePixelRatioF()));
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(place);
    paintCaption(painter, tr("What %1 sees").arg(QString::fromStdString(profile.id)),
                 QPointF(place.center().x(), place.bottom() + 28), camera.picture.x);
}

void SceneView::sound(const Showing& showing, const Camera& camera) {
    if (playing()) {
        const Document& document = bench().document;
        soundscape_->mixer().setPaused(session()->paused());
        soundscape_->mixer().setVolume(muted_ || session()->pace() != 1 ? 0 : 1);
        soundscape_->update(showing, animator_, bench().stagehand.theatre().repertoire(),
                            {camera.eye, camera.heading, camera.pitch},
                            document.layout().state.emitters, document.project().assets);
    }
}

} // namespace populace

#include "panels/properties/portrait.h"

#include "tools/breeding.h"

#include <QMouseEvent>
#include <QPainter>

namespace populace {

Portrait::Portrait(const Document& document, std::function<Theatre&()> theatre, QWidget* parent)
    : QWidget(parent), document_(document), theatre_(std::move(theatre)) {
    setObjectName("portrait");
    setAccessibleName(tr("Portrait"));
    setToolTip(tr("Drag to turn it round."));
    setCursor(Qt::SizeHorCursor);
    setFixedHeight(130);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&document, &Document::changed, this, &Portrait::redraw);
    connect(&document, &Document::selectionChanged, this, &Portrait::redraw);
}

void Portrait::redraw() {
    image_ = {};
    update();
}

QImage Portrait::draw(const Profile& profile) const {
    // Two copies stand at one distance: a large one whose head is in view, and a small one whole.
    const Camera camera{
        .eye = {0, 0, 4},
        .heading = pi,
        .halfAngle = std::atan(0.075F * static_cast<float>(width()) / static_cast<float>(height())),
        .interest = 4,
        .picture = Vec2(width(), height())};
    const Vec2 half = 4.F * camera.spread();
    const Breed& breed = breedOf(profile.form());
    const Ellipsoid skull = breed.face->skull;
    const float scale = 0.6F * half.y / skull.radii.y;
    const Anatomy anatomy(breed, profile.genes);
    const Vec3 head =
        restPosition(anatomy.rig, breed.head) + skull.centre - restPosition(breed.rig, breed.head);

    Roster roster{profile, profile};
    const std::array statures{scale * anatomy.size,
                              (profile.form() == Form::Humanoid ? 1.8F : 1.1F) * half.y};
    for (std::size_t i = 0; i < roster.size(); ++i) {
        roster[i].body.height = statures[i] / heightFactor(profile.genes);
        roster[i].body.radius = roster[i].body.height / 2;
    }
    const Mood mood = profile.style->looks.mood;
    const std::array figures{Figure{.position = Vec3(-0.4F * half.x, -0.08F * half.y, 0) -
                                                turned(heading_, {0, 1, 0}) * head * scale,
                                    .heading = heading_,
                                    .mood = mood},
                             Figure{.position = {0.58F * half.x, -statures[1] / 2, 0},
                                    .heading = heading_ - 0.4F,
                                    .mood = mood}};
    Showing showing{roster, figures};
    showing.floor = [&](Vec2 point) {
        return figures[glm::distance(point, onGround(figures[1].position)) < 0.45F * half.y ? 1 : 0]
            .position.y;
    };
    Theatre& theatre = theatre_();
    return theatre.draw(theatre.pose(showing, camera), size() * devicePixelRatioF());
}

void Portrait::paintEvent(QPaintEvent* /*event*/) {
    if (image_.size() != size() * devicePixelRatioF()) {
        const auto profile = profileOf(document_, document_.selection());
        image_ = profile ? draw(*profile) : QImage();
    }
    QPainter(this).drawImage(rect(), image_);
}

void Portrait::mousePressEvent(QMouseEvent* event) {
    grabbedAt_ = event->position().x();
}

void Portrait::mouseMoveEvent(QMouseEvent* event) {
    const double at = event->position().x();
    heading_ += radians(static_cast<float>(at - std::exchange(grabbedAt_, at)));
    redraw();
}

} // namespace populace

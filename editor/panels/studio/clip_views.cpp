#include "panels/studio/clip_views.h"

#include <QHelpEvent>
#include <QToolTip>

namespace populace {
namespace {

constexpr float apart = 1.5F;
const QColor outlineColour(0x3a, 0x30, 0x2a);

QColor colourOf(Bone bone) {
    const bool left = (bone - LeftUpperArm) / 3 % 2 == 0;
    return bone < LeftUpperArm ? QColor(0x2f, 0x9e, 0x4f)
           : left              ? QColor(0xd8, 0x44, 0x3a)
                               : QColor(0x2f, 0x6f, 0xd0);
}

/// The source's pose at a time of the fitted clip.
Pose sourcePose(const CuttingRoom::Work& work, double seconds) {
    const Clip& clip = work.asset->clips.front();
    const double first =
        work.fit && work.fit->report.bearings.calibrationFrame ? clip.frameTime : 0;
    return placed(work.asset->rig, sample(clip, first + (clip.seconds() - first) * seconds /
                                                            std::max(work.seconds(), 1e-6)));
}

} // namespace

ClipViews::ClipViews(CuttingRoom& room, Stagehand& stagehand, QWidget* parent)
    : QWidget(parent), room_(room), stagehand_(stagehand) {
    setObjectName("clipViews");
    setAccessibleName(tr("The source and the result"));
    setMinimumSize(240, 150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (const auto signal : {&CuttingRoom::changed, &CuttingRoom::moved}) {
        connect(&room, signal, this, qOverload<>(&QWidget::update));
    }
}

void ClipViews::setBodies(Roster bodies) {
    bodies_ = std::move(bodies);
    update();
}

Camera ClipViews::camera() const {
    constexpr float away = 12;
    const Vec2 picture(width(), height());
    const float halfWidth = std::max(apart * static_cast<float>(bodies_.size() + 1) / 2 + 0.15F,
                                     1.3F * picture.x / picture.y);
    Camera camera{.heading = pi,
                  .pitch = radians(-6),
                  .halfAngle = std::atan(halfWidth / away),
                  .interest = away,
                  .picture = picture};
    camera.eye = Vec3(0, 1, 0) - camera.forward() * away;
    return camera;
}

Vec3 ClipViews::standOf(std::size_t index) const {
    return camera().right() * apart *
           (static_cast<float>(index) - static_cast<float>(bodies_.size()) / 2);
}

/// Over its stand, with its hips as high as the fitted ones. Without a fit, it only fills the
/// height.
std::vector<Vec3> ClipViews::joints() const {
    const CuttingRoom::Work& work = *room_.work();
    const Pose pose = sourcePose(work, room_.seconds());
    Quat turn = turned(heading_, toTop);
    Vec3 middle(0);
    Vec3 anchor = standOf(0) + toTop;
    float scale = 0;
    if (work.fit) {
        const Pose fitted = placed(stockBones(), sample(work.fit->clip, room_.seconds()));
        turn *= work.fit->report.bearings.upright;
        middle = middleOf(pose, work.fit->report.map.legs);
        anchor.y = (fitted[LeftUpperLeg].translation.y + fitted[RightUpperLeg].translation.y) / 2;
        scale = Poser(stockBones()).limbLength(LeftUpperLeg) / work.fit->report.bearings.legLength;
    } else {
        for (const Transform& joint : pose) {
            middle += joint.translation / static_cast<float>(pose.size());
        }
        const auto reach = [&](const Transform& joint) {
            return glm::distance(joint.translation, middle);
        };
        scale = 0.9F / std::max(reach(std::ranges::max(pose, {}, reach)), tiny);
    }
    std::vector<Vec3> places;
    for (const Transform& joint : pose) {
        places.push_back(anchor + turn * (joint.translation - middle) * scale);
    }
    return places;
}

std::optional<QPoint> ClipViews::pixelOfJoint(std::size_t joint) const {
    const auto pixel = camera().pixelOf(joints().at(joint));
    return pixel ? std::optional(QPointF(pixel->x, pixel->y).toPoint()) : std::nullopt;
}

std::optional<std::size_t> ClipViews::jointAt(QPoint pixel) const {
    float nearest = 9;
    std::optional<std::size_t> found;
    const Camera from = camera();
    for (std::size_t joint = 0;
         const Vec3& place : room_.work() != nullptr ? joints() : std::vector<Vec3>()) {
        if (const float distance =
                glm::distance(from.pixelOf(place).value_or(Vec2(-99)), Vec2(pixel.x(), pixel.y()));
            distance < nearest) {
            nearest = distance;
            found = joint;
        }
        ++joint;
    }
    return found;
}

QImage ClipViews::drawBodies(const CuttingRoom::Work& work) {
    Theatre& theatre = stagehand_.theatre();
    const Mocap* mocap = theatre.repertoire().mocap(work.entry.id);
    const double seconds = (room_.seconds() - work.from()) / work.entry.cut.speed;
    Roster roster = mocap != nullptr ? bodies_ : Roster();
    std::vector<Figure> figures;
    for (Profile& body : roster) {
        // The stand follows a clip that travels.
        const Vec2 travelled = onGround(sample(mocap->clip, seconds)[Hips].translation) *
                               body.body.stature() / Body().height;
        body.clip = work.entry.id;
        figures.push_back({.position = standOf(figures.size() + 1) -
                                       atHeight(fromBody(travelled, direction(heading_)), 0),
                           .heading = heading_,
                           .action = Action::Perform});
    }
    Picture picture = theatre.pose(
        {roster, figures, std::min(seconds, mocap != nullptr ? mocap->clip.seconds() - 1e-4 : 0)},
        camera());
    picture.quality.fineness = room_.plays() ? 1 : 2;
    return theatre.draw(picture, size() * devicePixelRatioF());
}

void ClipViews::paintSkeleton(const Sketchpad& pad, const CuttingRoom::Work& work) const {
    const std::vector<Vec3> places = joints();
    pad->setPen(QPen(outlineColour, 2));
    pad->setBrush(Qt::white);
    for (std::size_t joint = 0; joint < places.size(); ++joint) {
        if (const int parent = work.asset->rig[joint].parent; parent != noJoint) {
            pad.line(places[static_cast<std::size_t>(parent)], places[joint]);
        }
    }
    pad->setPen(QPen(outlineColour, 1));
    for (const Vec3& place : places) {
        pad.dot(place, 2);
    }
    BoneMap map = work.fit ? work.fit->report.map : BoneMap();
    for (std::uint8_t index = 0; index < BoneCount && work.fit; ++index) {
        if (const std::size_t* joint = jointOf(map, Bone{index})) {
            pad->setBrush(Bone{index} == room_.bone() ? QColor(0xff, 0xb0, 0x2e)
                                                      : colourOf(Bone{index}));
            pad.dot(places[*joint], Bone{index} == room_.bone() ? 6 : 3.5);
        }
    }
}

void ClipViews::paintEvent(QPaintEvent* /*event*/) {
    const CuttingRoom::Work* work = room_.work();
    if (work == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.drawImage(rect(), drawBodies(*work));
    painter.setRenderHint(QPainter::Antialiasing);
    const Sketchpad pad(painter, camera());
    painter.setPen(QPen(QColor(0x3a, 0x30, 0x2a, 90), 1));
    for (std::size_t stand = 0; stand <= bodies_.size(); ++stand) {
        pad.ring(standOf(stand), 0.6F);
    }
    paintSkeleton(pad, *work);
    painter.setPen(outlineColour);
    painter.drawText(rect().adjusted(8, 4, -8, -4), int{Qt::AlignTop} | int{Qt::AlignLeft},
                     tr("Source"));
    painter.drawText(rect().adjusted(8, 4, -8, -4), int{Qt::AlignTop} | int{Qt::AlignRight},
                     tr("Result"));
}

bool ClipViews::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event);
        help != nullptr && event->type() == QEvent::ToolTip) {
        const auto joint = jointAt(help->pos());
        const QString name = joint
                                 ? QString::fromStdString(labelOf(room_.work()->asset->rig, *joint))
                                 : tr("Drag to turn them.");
        QToolTip::showText(help->globalPos(), "<p>" + name.toHtmlEscaped() + "</p>", this);
        return true;
    }
    return QWidget::event(event);
}

void ClipViews::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    lastX_ = event->pos().x();
}

void ClipViews::mouseMoveEvent(QMouseEvent* event) {
    heading_ +=
        radians(static_cast<float>(event->pos().x() - std::exchange(lastX_, event->pos().x())));
    update();
}

void ClipViews::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto joint = jointAt(event->pos());
        joint && event->pos() == pressedAt_ && room_.bone() != Spine && room_.bone() != Neck) {
        room_.mapBone(labelOf(room_.work()->asset->rig, *joint));
    }
}

} // namespace populace

#include "panels/studio/clip_preview.h"

#include <QHelpEvent>
#include <QToolTip>

namespace populace {
namespace {

const QColor boneOutline(0x3a, 0x30, 0x2a);

QColor boneColour(Bone bone) {
    const bool left = (bone - LeftUpperArm) / 3 % 2 == 0;
    return bone < LeftUpperArm ? QColor(0x2f, 0x9e, 0x4f)
           : left              ? QColor(0xd8, 0x44, 0x3a)
                               : QColor(0x2f, 0x6f, 0xd0);
}

/// The source's pose at a time of the retargeted clip.
Pose sourcePose(const ClipEditSession::OpenClip& openClip, double seconds) {
    const Clip& clip = openClip.asset->clips.front();
    const double first = openClip.frameAt(0) * clip.frameTime;
    return toModelSpace(openClip.asset->rig,
                        sample(clip, first + (clip.seconds() - first) * seconds /
                                                 std::max(openClip.seconds(), 1e-6)));
}

} // namespace

ClipPreview::ClipPreview(ClipEditSession& clipSession, SceneSync& sceneSync, QWidget* parent)
    : QWidget(parent), clipSession_(clipSession), sceneSync_(sceneSync) {
    setObjectName("clipViews");
    setAccessibleName(tr("The source and the result"));
    setMinimumSize(240, 150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    for (const auto signal : {&ClipEditSession::changed, &ClipEditSession::playheadMoved}) {
        connect(&clipSession, signal, this, qOverload<>(&QWidget::update));
    }
}

void ClipPreview::setBodies(Roster bodies) {
    bodies_ = std::move(bodies);
    update();
}

float ClipPreview::slotSpacing() const {
    const ClipEditSession::OpenClip* openClip = clipSession_.openClip();
    return openClip != nullptr && openClip->partner ? 2.1F : 1.5F;
}

Camera ClipPreview::camera() const {
    constexpr float away = 12;
    const Vec2 picture(width(), height());
    const float halfWidth =
        std::max(slotSpacing() * static_cast<float>(bodies_.size() + 1) / 2 + 0.15F,
                 1.3F * picture.x / picture.y);
    Camera camera{.heading = pi,
                  .pitch = view_.pitch,
                  .halfAngle = std::atan(halfWidth / view_.zoom / away),
                  .focusDistance = away,
                  .viewportSize = picture};
    camera.eye = view_.target - camera.forward() * away;
    return camera;
}

Vec3 ClipPreview::slotPosition(std::size_t index) const {
    return camera().right() * slotSpacing() *
           (static_cast<float>(index) - static_cast<float>(bodies_.size()) / 2);
}

/// The source's joints, placed in slot 0 with the hips as high as the retargeted ones. If
/// retargeting failed, they are only scaled to fill the height.
std::vector<Vec3> ClipPreview::joints() const {
    const ClipEditSession::OpenClip& openClip = *clipSession_.openClip();
    const Pose pose = sourcePose(openClip, clipSession_.seconds());
    Quat turn = turned(view_.heading, toTop);
    Vec3 middle(0);
    Vec3 anchor = slotPosition(0) + toTop;
    float scale = 0;
    if (openClip.fit) {
        const Pose fitted =
            toModelSpace(stockBones(), sample(openClip.fit->clip, clipSession_.seconds()));
        turn *= openClip.fit->report.sourceAxes.upright;
        middle = middleOf(pose, openClip.fit->report.map.legs);
        anchor.y = (fitted[LeftUpperLeg].translation.y + fitted[RightUpperLeg].translation.y) / 2;
        scale = Poser(stockBones()).limbLength(LeftUpperLeg) /
                openClip.fit->report.sourceAxes.legLength;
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

std::optional<QPoint> ClipPreview::pixelOfJoint(std::size_t joint) const {
    const auto pixel = camera().pixelOf(joints().at(joint));
    return pixel ? std::optional(QPointF(pixel->x, pixel->y).toPoint()) : std::nullopt;
}

std::optional<std::size_t> ClipPreview::jointAt(QPoint pixel) const {
    float nearest = 9;
    std::optional<std::size_t> found;
    const Camera from = camera();
    for (std::size_t joint = 0;
         const Vec3& place : clipSession_.openClip() != nullptr ? joints() : std::vector<Vec3>()) {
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

void ClipPreview::addPerformers(Profile body, std::span<const std::string> clips, const Vec3& slot,
                                double seconds, Roster& roster, std::vector<Figure>& figures) {
    const std::vector<Mocap>& members =
        sceneSync_.sceneRenderer().retargetCache().clips().performance(clips)->members;
    const bool isCouple = members.size() > 1;
    const auto first = static_cast<Inhabitant>(roster.size());
    if (isCouple) {
        body.staging = std::make_shared<const Staging>(Staging{.ensemble = {first, first + 1}});
    }
    // The root motion is cancelled, so that a body, or the middle of a couple, stays in its slot.
    const Vec2 middle =
        isCouple ? (members[0].path.at(seconds) + members[1].path.at(seconds)) / 2.F : Vec2(0);
    for (std::size_t member = 0; const Mocap& mocap : members) {
        const Vec2 offset = isCouple ? (mocap.path.at(seconds) - middle) * body.strideScale
                                     : -onGround(sample(mocap.clip, seconds)[Hips].translation) *
                                           body.body.stature() / Body().height;
        body.clip = clips[member++];
        roster.push_back(body);
        figures.push_back(
            {.position = slot + atHeight(fromBody(offset, direction(view_.heading)), 0),
             .heading = view_.heading + (isCouple ? mocap.path.facing : 0),
             .action = Action::Perform});
    }
}

QImage ClipPreview::drawBodies(const ClipEditSession::OpenClip& openClip) {
    SceneRenderer& sceneRenderer = sceneSync_.sceneRenderer();
    std::vector clips{openClip.entry.id};
    if (openClip.partner) {
        clips.push_back(openClip.partner->id);
    }
    const Performance* performance = sceneRenderer.retargetCache().clips().performance(clips);
    const double seconds =
        std::min((clipSession_.seconds() - openClip.from()) / openClip.entry.cut.speed,
                 performance != nullptr ? performance->members.front().clip.seconds() - 1e-4 : 0);
    Roster roster;
    std::vector<Figure> figures;
    for (std::size_t i = 0; performance != nullptr && i < bodies_.size(); ++i) {
        addPerformers(bodies_[i], clips, slotPosition(i + 1), seconds, roster, figures);
    }
    RenderScene picture = sceneRenderer.buildFigurePreview({roster, figures, seconds}, camera());
    picture.quality.supersampling = clipSession_.isPlaying() ? 1 : 2;
    return sceneRenderer.draw(picture, size() * devicePixelRatioF());
}

void ClipPreview::paintSkeleton(const WorldPainter& worldPainter,
                                const ClipEditSession::OpenClip& openClip) const {
    const std::vector<Vec3> places = joints();
    worldPainter->setPen(QPen(boneOutline, 2));
    worldPainter->setBrush(Qt::white);
    for (std::size_t joint = 0; joint < places.size(); ++joint) {
        if (const int parent = openClip.asset->rig[joint].parent; parent != noJoint) {
            worldPainter.line(places[static_cast<std::size_t>(parent)], places[joint]);
        }
    }
    worldPainter->setPen(QPen(boneOutline, 1));
    for (const Vec3& place : places) {
        worldPainter.dot(place, 2);
    }
    BoneMap map = openClip.fit ? openClip.fit->report.map : BoneMap();
    for (std::uint8_t index = 0; index < BoneCount && openClip.fit; ++index) {
        if (const std::size_t* joint = jointOf(map, Bone{index})) {
            worldPainter->setBrush(Bone{index} == clipSession_.bone() ? QColor(0xff, 0xb0, 0x2e)
                                                                      : boneColour(Bone{index}));
            worldPainter.dot(places[*joint], Bone{index} == clipSession_.bone() ? 6 : 3.5);
        }
    }
}

void ClipPreview::paintEvent(QPaintEvent* /*event*/) {
    const ClipEditSession::OpenClip* openClip = clipSession_.openClip();
    if (openClip == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.drawImage(rect(), drawBodies(*openClip));
    painter.setRenderHint(QPainter::Antialiasing);
    const WorldPainter worldPainter(painter, camera());
    painter.setPen(QPen(QColor(0x3a, 0x30, 0x2a, 90), 1));
    for (std::size_t stand = 0; stand <= bodies_.size(); ++stand) {
        worldPainter.ring(slotPosition(stand), 0.6F);
    }
    paintSkeleton(worldPainter, *openClip);
    painter.setPen(boneOutline);
    painter.drawText(rect().adjusted(8, 4, -8, -4), int{Qt::AlignTop} | int{Qt::AlignLeft},
                     tr("Source"));
    painter.drawText(rect().adjusted(8, 4, -8, -4), int{Qt::AlignTop} | int{Qt::AlignRight},
                     tr("Result"));
}

bool ClipPreview::event(QEvent* event) {
    if (const auto* help = dynamic_cast<QHelpEvent*>(event);
        help != nullptr && event->type() == QEvent::ToolTip) {
        const auto joint = jointAt(help->pos());
        const QString name =
            joint ? QString::fromStdString(jointLabel(clipSession_.openClip()->asset->rig, *joint))
                  : tr("Drag to orbit, and with Shift or the middle button to pan. The wheel "
                       "zooms, and a double click resets the view.");
        QToolTip::showText(help->globalPos(), "<p>" + name.toHtmlEscaped() + "</p>", this);
        return true;
    }
    return QWidget::event(event);
}

void ClipPreview::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    lastAt_ = event->pos();
}

void ClipPreview::pan(QPointF pixels) {
    const Camera from = camera();
    view_.target += (from.right() * static_cast<float>(pixels.x()) -
                     from.up() * static_cast<float>(pixels.y())) *
                    from.metresPerPixel(view_.target);
    update();
}

void ClipPreview::mouseMoveEvent(QMouseEvent* event) {
    const QPoint moved = event->pos() - std::exchange(lastAt_, event->pos());
    if (event->buttons().testFlag(Qt::MiddleButton) ||
        event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan(-moved);
        return;
    }
    view_.heading += radians(static_cast<float>(moved.x()));
    view_.pitch = std::clamp(view_.pitch - radians(0.4F * static_cast<float>(moved.y())),
                             radians(-89), radians(20));
    update();
}

void ClipPreview::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    view_ = {};
    update();
}

/// What is under the pointer stays there.
void ClipPreview::wheelEvent(QWheelEvent* event) {
    const QPointF fromMiddle = event->position() - QRectF(rect()).center();
    pan(fromMiddle);
    view_.zoom = std::clamp(
        view_.zoom * std::pow(1.2F, static_cast<float>(event->angleDelta().y()) / 120), 0.4F, 25.F);
    pan(-fromMiddle);
}

void ClipPreview::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto joint = jointAt(event->pos());
        joint && event->pos() == pressedAt_ && event->button() == Qt::LeftButton &&
        clipSession_.bone() != Spine && clipSession_.bone() != Neck) {
        clipSession_.mapBone(jointLabel(clipSession_.openClip()->asset->rig, *joint));
    }
}

} // namespace populace

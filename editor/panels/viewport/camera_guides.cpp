#include "panels/viewport/camera_guides.h"

#include "document/names.h"
#include "document/qt_text.h"
#include "play/hud.h"
#include "play/viewpoints.h"
#include "schema/describe.h"

namespace populace {
namespace {

const QColor cameraColour(0x2b, 0x3a, 0x55);

void paintFrustum(const WorldPainter& worldPainter, const CameraPose& pose, float aspect) {
    constexpr float depth = 0.9F;
    const Camera view = cameraFrom(pose, {aspect, 1});
    const Vec2 half = view.halfExtent() * depth;
    std::vector<Vec3> rim;
    for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1)}) {
        rim.push_back(view.eye + view.forward() * depth + view.right() * corner.x * half.x +
                      view.up() * corner.y * half.y);
        worldPainter.line(view.eye, rim.back());
    }
    worldPainter.path(rim);
}

/// `origin` is where its positions are measured from.
void paintCameraPath(const WorldPainter& worldPainter, const FilmCamera& camera,
                     const Vec3& origin) {
    constexpr int piecesForKey = 16;
    std::vector<CameraKey> keys = camera.keys;
    std::ranges::sort(keys, {}, &CameraKey::time);
    std::vector<Vec3> path;
    for (std::size_t key = 1; key < keys.size(); ++key) {
        for (int piece = 0; piece <= piecesForKey; ++piece) {
            const double seconds = glm::mix(keys[key - 1].time, keys[key].time,
                                            static_cast<double>(piece) / piecesForKey);
            path.push_back(origin + keyedPoseOf(camera, seconds).position);
        }
    }
    const QPen solid = worldPainter->pen();
    for (const QPen& pen : {QPen(cameraColour, 4), solid}) {
        worldPainter->setPen(pen);
        worldPainter.path(path);
    }
    for (const CameraKey& key : keys) {
        worldPainter->setPen(QPen(cameraColour, 1, Qt::DotLine));
        worldPainter.line(origin + key.position, origin + key.target);
        worldPainter.caption(tr("%L1 s").arg(key.time), origin + key.position);
    }
    worldPainter->setPen(solid);
}

} // namespace

void paintCameras(const WorldPainter& worldPainter, const Document& document,
                  const DisplayState& display, bool onlySelected) {
    for (const auto& [handle, record] : document.world().all(Kind::Camera)) {
        const auto camera = resolve<FilmCamera>(*record);
        const CameraPose pose = cameraPoseOf(camera, display);
        const bool selected = document.isSelected({handle});
        if (camera.hidden || (onlySelected && !selected) ||
            glm::distance(pose.position, worldPainter.camera().eye) < 0.5F) {
            continue;
        }
        worldPainter->setPen(QPen(selected ? QColor(0xff, 0xb0, 0x2e) : cameraColour, 2));
        paintFrustum(worldPainter, pose, camera.aspect);
        if (selected) {
            paintCameraPath(worldPainter, camera,
                            pose.position - keyedPoseOf(camera, display.seconds).position);
        }
    }
}

void paintCameraFrame(QPainter& painter, const QRect& view, const FilmCamera& camera) {
    const Vec2 size = frameSizeIn(Vec2(view.width(), view.height()), camera.aspect);
    QRect frame(0, 0, qRound(size.x), qRound(size.y));
    frame.moveCenter(view.center());
    for (const QRect& outside : QRegion(view).subtracted(frame)) {
        painter.fillRect(outside, QColor(0, 0, 0, 170));
    }
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame.adjusted(0, 0, -1, -1));
    paintCaption(painter, withNames(camera.id), QPointF(view.center().x(), 110), size.x);
}

} // namespace populace

#pragma once

#include "panels/viewport/world_painter.h"
#include "workbench/clip_edit_session.h"
#include "workbench/scene_sync.h"

#include <QWidget>

namespace populace {

/// Shows the clip's source skeleton and the bodies that play it, side by side and at one scale. A
/// drag turns them, and a click on a joint maps the chosen bone to it.
class ClipPreview : public QWidget {
    Q_OBJECT
public:
    ClipPreview(ClipEditSession& clipSession, SceneSync& sceneSync, QWidget* parent = nullptr);

    void setBodies(Roster bodies);
    /// None for one that is out of sight.
    std::optional<QPoint> pixelOfJoint(std::size_t joint) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Camera camera() const;
    /// Slot 0 is where the skeleton stands, and the later ones are the bodies'.
    Vec3 slotPosition(std::size_t index) const;
    std::vector<Vec3> joints() const;
    std::optional<std::size_t> jointAt(QPoint pixel) const;
    QImage drawBodies(const ClipEditSession::OpenClip& openClip);
    void paintSkeleton(const WorldPainter& worldPainter,
                       const ClipEditSession::OpenClip& openClip) const;

    ClipEditSession& clipSession_;
    SceneSync& sceneSync_;
    Roster bodies_;
    float heading_ = radians(-20);
    QPoint pressedAt_;
    int lastX_ = 0;
};

} // namespace populace

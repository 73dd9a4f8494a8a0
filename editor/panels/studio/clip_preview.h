#pragma once

#include "panels/viewport/world_painter.h"
#include "workbench/clip_edit_session.h"
#include "workbench/scene_sync.h"

#include <QWidget>

namespace populace {

/// Shows the clip's source skeleton and the bodies that play it, side by side and at one scale. The
/// bodies of a couple's dance each have a partner. The view orbits, zooms and pans, and a click on
/// a joint maps the chosen bone to it.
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
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// To orbit, each figure turns on its own spot, so that they stay side by side.
    struct View {
        float heading = radians(-20); ///< The figures'.
        float pitch = radians(-6);
        float zoom = 1;
        Vec3 target{0, 1, 0};
    };

    /// Moves the target by so many pixels of the picture.
    void pan(QPointF pixels);
    Camera camera() const;
    float slotSpacing() const;
    /// Slot 0 is where the skeleton stands, and the later ones are the bodies'.
    Vec3 slotPosition(std::size_t index) const;
    std::vector<Vec3> joints() const;
    std::optional<std::size_t> jointAt(QPoint pixel) const;
    /// Adds a body that plays the clip in a slot, and its partner if it has one.
    void addPerformers(Profile body, std::span<const std::string> clips, const Vec3& slot,
                       double seconds, Roster& roster, std::vector<Figure>& figures);
    QImage drawBodies(const ClipEditSession::OpenClip& openClip);
    void paintSkeleton(const WorldPainter& worldPainter,
                       const ClipEditSession::OpenClip& openClip) const;

    ClipEditSession& clipSession_;
    SceneSync& sceneSync_;
    Roster bodies_;
    View view_;
    QPoint pressedAt_;
    QPoint lastAt_;
};

} // namespace populace

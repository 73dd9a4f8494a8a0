#pragma once

#include "panels/viewport/world_painter.h"
#include "tools/picking.h"
#include "tools/value_handles.h"
#include "workbench/workbench.h"

#include <QWidget>

namespace populace {

/// Base class of the views of the world: it handles the pointer and the keys, and paints the
/// overlays. A subclass supplies the image and the camera.
class EditingView : public QWidget {
    Q_OBJECT
public:
    /// The camera for the next frame.
    virtual Camera camera() const = 0;
    /// The point that the view is centred on.
    virtual Vec3 middle() const = 0;
    void frameSelection();
    /// Those of the selection that can be dragged just now.
    std::vector<ValueHandle> valueHandles() const;

    /// The point of a floor under a pixel, snapped as the active tool would; none if it is off the
    /// ground.
    std::optional<Vec3> groundAt(const QPointF& pixel) const;
    /// Uses the active tool as a click on a pixel would. Returns false if nothing is there.
    bool dropTool(const QPointF& pixel);

Q_SIGNALS:
    /// `where` is in screen coordinates.
    void contextMenuRequested(const QPoint& where);

protected:
    EditingView(Workbench& bench, QWidget* parent);

    Workbench& bench() const { return bench_; }

    virtual void frame(const BoundingSphere& bounds) = 0;
    // Camera movement, by pixels of mouse movement or by notches of the wheel.
    virtual void turn(Vec2 movement) = 0;
    virtual void pan(Vec2 movement) = 0;
    virtual void zoom(float notches, Vec2 pixel) = 0;

    /// Whether a drag over nothing selects with a box. If not, it orbits the view.
    virtual bool allowsBoxSelection() const { return true; }
    virtual void clickedNothing() { bench_.document.select({}); }
    /// Whether the mouse steers someone, so that there is no pointer.
    virtual bool isMouseCaptured() const { return false; }
    /// The inhabitant that the camera is inside of, if any.
    virtual Inhabitant hiddenInhabitant() const { return nobody; }
    /// The hint that is shown while no tool has its own.
    virtual QString hintText() const = 0;

    /// Paints everything that goes over the rendered image.
    void paintOver(QPainter& painter, const DisplayState& display, const Camera& camera) const;
    /// Whether the right button is down, to turn the view.
    bool isTurning() const {
        return press_.button == Qt::RightButton && press_.dragMode == DragMode::Orbiting;
    }
    /// The button that is down will not count as a click when it is released.
    void suppressClick() { press_.moved = true; }
    /// Cancels the drag, else deactivates the tool, else clears the selection.
    void cancelInteraction();

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// What moving the pointer does while the button is down.
    enum class DragMode : std::uint8_t {
        Nothing,
        Orbiting,
        Panning,
        BoxSelecting,
        Dragging,
        UsingTool
    };

    struct Press {
        DragMode dragMode = DragMode::Nothing;
        Qt::MouseButton button = Qt::NoButton;
        Vec2 at{0};
        bool moved = false;
        std::optional<Selection> clickedEntity; ///< Becomes the only selection if there is no drag.
        std::unique_ptr<Drag> drag;
    };

    /// The handle that the pointer is over, or is dragging.
    struct Hover {
        PropertyPath valueHandle;
        std::optional<GizmoPart::Operation> part;

        bool operator==(const Hover&) const = default;
    };

    bool hasGizmo() const;
    std::vector<GizmoPart> gizmo() const;
    std::optional<Hit> pickAt(Vec2 pixel) const;
    Hover hoverAt(Vec2 pixel) const;
    DragMode pressTool(const QPointF& pixel);
    DragMode pressToSelect(Vec2 pixel, bool adding);
    void selectBox(bool adding);
    bool nudge(const QKeyEvent& event);
    void updateInspectionArea();
    void paintHandles(const WorldPainter& worldPainter) const;

    Workbench& bench_;
    Press press_;
    Hover hover_;
    std::optional<Vec2> pointer_; ///< None while it is outside the view.
};

} // namespace populace

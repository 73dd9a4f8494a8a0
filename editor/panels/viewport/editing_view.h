#pragma once

#include "tools/grips.h"
#include "tools/picking.h"
#include "tools/workbench.h"

#include <QWidget>

namespace populace {

/// What every view of the world does with the pointer and the keys, and draws over its picture.
/// The picture and the camera are its subclass's.
class EditingView : public QWidget {
    Q_OBJECT
public:
    /// What the next picture shows.
    virtual Camera camera() const = 0;
    /// The place that it is about.
    virtual Vec3 middle() const = 0;
    void frameSelection();

    /// None off the ground. It snaps as the tool in hand would.
    std::optional<Vec3> groundAt(const QPointF& pixel) const;

Q_SIGNALS:
    /// `where` is on the screen.
    void contextMenuRequested(const QPoint& where);

protected:
    EditingView(Workbench& bench, QWidget* parent);

    Workbench& bench() const { return bench_; }

    virtual void frame(const BoundingSphere& bounds) = 0;
    // By a movement in pixels, or by notches of the wheel.
    virtual void turn(Vec2 movement) = 0;
    virtual void pan(Vec2 movement) = 0;
    virtual void zoom(float notches, Vec2 pixel) = 0;

    /// Whether a drag over nothing selects with a box. If not, it turns the view.
    virtual bool allowsBoxSelection() const { return true; }
    virtual void clickedNothing() { bench_.document.select({}); }
    /// The one whose eyes the camera is, if any.
    virtual Inhabitant hiddenInhabitant() const { return nobody; }
    /// A line of advice, while no tool has its own.
    virtual QString hintText() const = 0;

    /// Everything that goes over the picture.
    void paintOver(QPainter& painter, const DisplayState& display, const Camera& camera) const;
    /// Drops the drag, else the tool, else the selection.
    void cancelInteraction();

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// What the button that is down does when the pointer moves.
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
        std::optional<Selection> clickedEntity; ///< What a click without a move selects alone.
        std::unique_ptr<Drag> drag;
    };

    /// What the pointer is over, or holds.
    struct Hover {
        PropertyPath valueHandle;
        std::optional<GizmoPart::Operation> part;

        bool operator==(const Hover&) const = default;
    };

    bool hasHandles() const;
    std::vector<GizmoPart> gizmo() const;
    std::optional<Hit> pickAt(Vec2 pixel) const;
    Hover hoverAt(Vec2 pixel) const;
    DragMode pressTool(const QPointF& pixel);
    DragMode pressToSelect(Vec2 pixel, bool adding);
    void selectBox(bool adding);
    bool nudge(const QKeyEvent& event);
    void updateInspectionArea();
    void paintHandles(QPainter& painter, const Camera& camera) const;

    Workbench& bench_;
    Press press_;
    Hover hover_;
    std::optional<Vec2> pointer_; ///< None while it is elsewhere.
};

} // namespace populace

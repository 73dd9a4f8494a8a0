#pragma once

#include "panels/viewport/editing_view.h"
#include "panels/viewport/floor_plan.h"

namespace populace {

/// An orthographic top view of the world, as a 2D drawing. +Z is up on screen.
class PlanView : public EditingView {
    Q_OBJECT
public:
    explicit PlanView(Workbench& bench, QWidget* parent = nullptr);

    Camera camera() const override;
    Vec3 middle() const override { return atHeight(middle_, bench().toolbox.cutaway().floor); }

protected:
    void frame(const BoundingSphere& bounds) override;
    void turn(Vec2 movement) override { pan(movement); }
    void pan(Vec2 movement) override;
    void zoom(float notches, Vec2 pixel) override;
    QString hintText() const override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintGround(const WorldPainter& worldPainter);
    void paintScaleBar(QPainter& painter) const;

    Vec2 middle_{0};
    float span_ = 66; ///< Metres across the view's shorter side.
    std::optional<FloorPlan> floorPlan_;
    Cutaway plannedCutaway_;
};

} // namespace populace

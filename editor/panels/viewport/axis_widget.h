#pragma once

#include "panels/viewport/editing_view.h"

namespace populace {

/// Shows which way the world's axes lie in a view. A click on one looks along it.
class AxisWidget : public QWidget {
    Q_OBJECT

public:
    explicit AxisWidget(const EditingView& view, QWidget* parent = nullptr);

    /// Where the end of a unit axis is drawn.
    QPointF pointOf(const Vec3& axis) const;

Q_SIGNALS:
    /// The view should be from this side.
    void sideChosen(const populace::Vec3& axis);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::array<Vec3, 6> axesFromTheBack() const;

    const EditingView& view_;
    Camera camera_; ///< As it was last drawn.
};

} // namespace populace

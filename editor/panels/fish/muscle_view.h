#pragma once

#include "vocabulary/animat_report.h"

#include <QWidget>

namespace populace {

/// A fish's masses and springs, from above and from the side. A muscle reddens as it contracts.
class MuscleView : public QWidget {
    Q_OBJECT
public:
    explicit MuscleView(QWidget* parent = nullptr);

    void setBody(const AnimatReport& report);
    QSize sizeHint() const override { return {240, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// `upward` is the body's axis that points up in the picture.
    void paintBody(QPainter& painter, const QRectF& place, int upward) const;

    std::vector<Vec3> masses_;
    std::vector<AnimatReport::Spring> springs_;
};

} // namespace populace

#include "panels/viewport/axis_widget.h"

#include <QMouseEvent>
#include <QPainter>
#include <ranges>

namespace populace {
namespace {

constexpr double axisLength = 27;
constexpr double axisEndRadius = 8;

} // namespace

AxisWidget::AxisWidget(const EditingView& view, QWidget* parent) : QWidget(parent), view_(view) {
    setObjectName("axes");
    setAccessibleName(tr("Axes"));
    setToolTip(tr("Click an axis to look along it."));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    setFixedSize(76, 76);
}

QPointF AxisWidget::pointOf(const Vec3& axis) const {
    return QRectF(rect()).center() +
           axisLength * QPointF(glm::dot(axis, camera_.right()), -glm::dot(axis, camera_.up()));
}

std::array<Vec3, 6> AxisWidget::axesFromTheBack() const {
    std::array<Vec3, 6> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}}};
    std::ranges::sort(axes, {},
                      [&](const Vec3& axis) { return -glm::dot(axis, camera_.forward()); });
    return axes;
}

void AxisWidget::paintEvent(QPaintEvent* /*event*/) {
    camera_ = view_.camera();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(10);
    small.setBold(true);
    painter.setFont(small);
    for (const Vec3& axis : axesFromTheBack()) {
        const int index = axis.x != 0 ? 0 : axis.y != 0 ? 1 : 2;
        const bool positive = axis[index] > 0;
        QColor colour(
            std::array<QRgb, 3>{0xe0453a, 0x2f9a4a, 0x2f7fe0}.at(static_cast<std::size_t>(index)));
        const QPointF end = pointOf(axis);
        painter.setPen(QPen(colour, positive ? 2 : 1));
        painter.drawLine(positive ? pointOf(Vec3(0)) : end, end);
        colour.setAlpha(positive ? 255 : 90);
        painter.setBrush(colour);
        painter.drawEllipse(end, axisEndRadius - 1, axisEndRadius - 1);
        painter.setPen(Qt::white);
        painter.drawText(QRectF(end, end).adjusted(-9, -9, 9, 9), Qt::AlignCenter,
                         positive ? QString("XYZ").at(index) : QString());
    }
}

void AxisWidget::mousePressEvent(QMouseEvent* event) {
    for (const std::array axes = axesFromTheBack(); const Vec3& axis : axes | std::views::reverse) {
        if (QLineF(pointOf(axis), event->position()).length() <= axisEndRadius) {
            Q_EMIT sideChosen(axis);
            return;
        }
    }
}

} // namespace populace

#include "panels/fish/muscle_view.h"

#include <QPainter>

namespace populace {

MuscleView::MuscleView(QWidget* parent) : QWidget(parent) {
    setObjectName("fish.muscles");
    setAccessibleName(tr("Its muscles at work"));
    setToolTip(tr("Its masses and springs, from above and from the side. A muscle is blue while it "
                  "is slack, and red and thick when it contracts."));
    setMinimumSize(130, 100);
}

void MuscleView::setBody(const AnimatReport& report) {
    masses_ = report.masses;
    springs_ = report.springs;
    std::ranges::stable_sort(springs_, {}, [](const AnimatReport::Spring& spring) {
        return std::pair(spring.isMuscle, spring.activation);
    });
    update();
}

void MuscleView::paintBody(QPainter& painter, const QRectF& place, int upward) const {
    const double scale = std::min(place.width() / 1.15, place.height() / 0.48);
    const auto pointOf = [&](const Vec3& mass) {
        return place.center() + QPointF(mass.z + 0.03, -mass[upward]) * scale;
    };
    QColor passive = palette().text().color();
    passive.setAlpha(60);
    for (const auto& [from, to, isMuscle, activation] : springs_) {
        const auto [red, green, blue] = mix(rgb(0x5a96d8), rgb(0xe8382c), activation);
        painter.setPen(isMuscle ? QPen(QColor(red, green, blue), 2 + 3 * activation)
                                : QPen(passive, 1));
        painter.drawLine(pointOf(masses_[from]), pointOf(masses_[to]));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().text());
    for (const Vec3& mass : masses_) {
        painter.drawEllipse(pointOf(mass), 1.8, 1.8);
    }
}

void MuscleView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    const QRectF half(0, 0, width(), height() / 2.0);
    paintBody(painter, half, 0);
    paintBody(painter, half.translated(0, half.height()), 1);
}

} // namespace populace

#include "shell/icons.h"

#include <QPainter>

namespace populace {
namespace {

/// The shapes are on a square of 16.
QIcon iconOf(const QColor& colour, std::initializer_list<QPolygonF> shapes) {
    constexpr int fineness = 4;
    QPixmap pixmap(16 * fineness, 16 * fineness);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(fineness, fineness);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const QPolygonF& shape : shapes) {
        painter.drawPolygon(shape);
    }
    painter.end();
    return pixmap;
}

} // namespace

QIcon playIcon() {
    return iconOf(0x3aa05a, {QPolygonF({{3, 2}, {14, 8}, {3, 14}})});
}

QIcon pauseIcon() {
    return iconOf(0xd8962a, {QRectF(3, 2, 4, 12), QRectF(9, 2, 4, 12)});
}

QIcon stopIcon() {
    return iconOf(0xd0503c, {QRectF(3, 3, 10, 10)});
}

} // namespace populace

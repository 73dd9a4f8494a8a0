#include "panels/viewport/world_painter.h"

#include "document/names.h"

namespace populace {

std::optional<QPointF> WorldPainter::pointOf(const Vec3& point) const {
    const auto pixel = camera_.pixelOf(point);
    return pixel ? std::optional(QPointF(pixel->x, pixel->y)) : std::nullopt;
}

void WorldPainter::line(Vec3 from, Vec3 to) const {
    const Cutaway& cutaway = camera_.cutaway;
    if (from.y > to.y) {
        std::swap(from, to);
    }
    if (cutaway.hides(from)) {
        return;
    }
    if (cutaway.hides(to)) {
        to = glm::mix(from, to, (cutaway.height - from.y) / (to.y - from.y));
    }
    const double opacity = painter_.opacity();
    painter_.setOpacity(cutaway.isDownstairs(to) ? downstairsOpacity : opacity);
    lineInFront(from, to);
    painter_.setOpacity(opacity);
}

void WorldPainter::lineInFront(Vec3 from, Vec3 to) const {
    const auto depth = [&](const Vec3& point) {
        return glm::dot(point - camera_.eye, camera_.forward()) - 0.02F * camera_.focusDistance -
               0.2F;
    };
    if (depth(from) < depth(to)) {
        std::swap(from, to);
    }
    if (depth(from) > 0) {
        to = depth(to) > 0 ? to : glm::mix(from, to, depth(from) / (depth(from) - depth(to)));
        painter_.drawLine(pointOf(from).value(), pointOf(to).value());
    }
}

void WorldPainter::path(std::span<const Vec3> points) const {
    for (std::size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i]);
    }
}

void WorldPainter::arrow(const Vec3& from, const Vec3& to) const {
    line(from, to);
    const auto tip = pointOf(to);
    const auto tail = pointOf(from);
    if (!tip || !tail || *tip == *tail || camera_.cutaway.hides(to)) {
        return;
    }
    QLineF head(*tip, *tail);
    head.setLength(5 + 2.5 * painter_.pen().widthF());
    const QPointF barb = 0.42 * QPointF(head.dy(), -head.dx());
    painter_.setBrush(painter_.pen().color());
    painter_.drawPolygon(QPolygonF({*tip, head.p2() + barb, head.p2() - barb}));
}

void WorldPainter::arc(const Vec3& centre, float radius, float first, float sweep) const {
    const int sides = radius < 20 * camera_.metresPerPixel(centre) ? 12 : 48;
    std::vector<Vec3> points;
    for (int i = 0; i <= sides; ++i) {
        const float share = static_cast<float>(i) / static_cast<float>(sides);
        points.push_back(centre + atHeight(direction(first + share * sweep) * radius, 0));
    }
    path(points);
}

void WorldPainter::polygon(std::span<const Vec3> corners) const {
    QPolygonF shape;
    for (const Vec3& corner : corners) {
        const auto point = pointOf(corner);
        if (!point) {
            return;
        }
        shape << *point;
    }
    painter_.drawPolygon(shape);
}

void WorldPainter::dot(const Vec3& point, double pixels) const {
    if (const auto middle = pointOf(point)) {
        painter_.drawEllipse(*middle, pixels, pixels);
    }
}

void WorldPainter::square(const Vec3& point, double pixels) const {
    if (const auto middle = pointOf(point)) {
        const QRectF area(*middle - QPointF(pixels, pixels), 2 * QSizeF(pixels, pixels));
        painter_.drawRect(area);
        captions_->reserve(area);
    }
}

void WorldPainter::caption(const QString& text, const Vec3& point) const {
    if (const auto anchor = pointOf(point); anchor && !text.isEmpty()) {
        captions_->paint(painter_, withNames(text), *anchor - QPointF(0, 12), 300);
    }
}

} // namespace populace

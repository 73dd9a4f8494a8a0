#include "panels/species/graph_canvas.h"

#include <QGraphicsPathItem>
#include <QMouseEvent>

#include <cmath>
#include <numbers>
#include <utility>

namespace populace {
namespace {

constexpr double nodeRadius = 36;
constexpr double betweenNodes = 250;
enum ItemData { From, To };

QPointF toward(const QPointF& from, const QPointF& to, double distance) {
    QLineF line(from, to);
    line.setLength(distance);
    return line.p2();
}

/// Text on a plate, whose middle is at a point.
QGraphicsItem* addLabel(QGraphicsScene& scene, const QString& text, const QPointF& middle,
                        const QColor& plate, const QColor& letters) {
    auto* words = new QGraphicsSimpleTextItem(text);
    QPainterPath shape;
    shape.addRoundedRect(words->boundingRect().adjusted(-7, -3, 7, 3), 8, 8);
    QGraphicsItem* label = scene.addPath(shape, Qt::NoPen, plate);
    words->setBrush(letters);
    words->setParentItem(label);
    label->setPos(middle - words->boundingRect().center());
    label->setZValue(1);
    return label;
}

} // namespace

GraphCanvas::GraphCanvas(QWidget* parent) : QGraphicsView(parent) {
    setScene(new QGraphicsScene(this));
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(AnchorUnderMouse);
    setDragMode(ScrollHandDrag);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void GraphCanvas::draw(const std::vector<GraphNode>& nodes, const std::vector<GraphEdge>& edges,
                       const QString& advice) {
    const bool regrown = std::ssize(nodes) != places_.size();
    const double step =
        2 * std::numbers::pi / static_cast<double>(std::max<std::size_t>(nodes.size(), 2));
    const double radius = betweenNodes / 2 / std::sin(step / 2);
    advice_ = advice;
    places_.clear();
    scene()->clear();
    for (double angle = 0; const GraphNode& node : nodes) {
        places_[node.id] = radius * QPointF(std::sin(angle), -std::cos(angle));
        addNode(node);
        angle += step;
    }
    for (const GraphEdge& edge : edges) {
        addEdge(edge);
    }
    if (regrown) {
        fit();
    }
}

void GraphCanvas::addNode(const GraphNode& node) {
    const QPointF place = places_[node.id];
    const QRectF disc(-nodeRadius, -nodeRadius, 2 * nodeRadius, 2 * nodeRadius);
    QBrush face(node.picture);
    const double scale = disc.width() / std::max(node.picture.width(), 1);
    face.setTransform(QTransform(scale, 0, 0, scale, -nodeRadius, -nodeRadius));
    QGraphicsItem* item = scene()->addEllipse(
        disc, node.selected ? QPen(palette().highlight(), 5) : QPen(palette().mid(), 2), face);
    item->setPos(place);
    item->setCursor(Qt::CrossCursor);
    addLabel(*scene(), node.caption,
             place + QPointF(0, (place.y() < -1 ? -1 : 1) * (nodeRadius + 15)),
             palette().base().color(), palette().text().color());
}

void GraphCanvas::addEdge(const GraphEdge& edge) {
    const QPointF from = places_[edge.from];
    const QPointF to = places_[edge.to];
    // Each bows to its own right, so that two between one pair lie apart. One to itself is a loop.
    const QPointF along = to - from;
    const QPointF bow = 0.13 * QPointF(-along.y(), along.x());
    const QPointF first = from + (from == to ? QPointF(150, -70) : along / 3 + bow);
    const QPointF second = to + (from == to ? QPointF(150, 70) : bow - along / 3);
    const QPointF tip = toward(to, second, nodeRadius + 3);
    const QPointF neck = toward(tip, second, 14);
    const QPointF barb = 0.5 * QPointF(tip.y() - neck.y(), neck.x() - tip.x());

    QPainterPath shaft(toward(from, first, nodeRadius + 3));
    shaft.cubicTo(first, second, neck);
    scene()->addPath(shaft, QPen(edge.colour, 3));
    scene()->addPolygon(QPolygonF({tip, neck + barb, neck - barb}), Qt::NoPen, edge.colour);
    QGraphicsItem* label =
        addLabel(*scene(), edge.caption, shaft.pointAtPercent(from == to ? 0.5 : 0.35), edge.colour,
                 Qt::white);
    label->setData(From, edge.from);
    label->setData(To, edge.to);
    label->setCursor(Qt::PointingHandCursor);
}

QString GraphCanvas::nodeAt(QPoint pixel) const {
    for (auto node = places_.begin(); node != places_.end(); ++node) {
        if (QLineF(node.value(), mapToScene(pixel)).length() <= nodeRadius) {
            return node.key();
        }
    }
    return {};
}

void GraphCanvas::fit() {
    const QRectF all = scene()->itemsBoundingRect().adjusted(-60, -40, 60, 70);
    setSceneRect(all.adjusted(-2000, -2000, 2000, 2000));
    const double scale = std::min({width() / all.width(), height() / all.height(), 1.2});
    setTransform(QTransform::fromScale(scale, scale));
    centerOn(all.center());
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    const QGraphicsItem* item = itemAt(event->pos());
    if (item != nullptr && item->topLevelItem()->data(From).isValid()) {
        Q_EMIT joined(item->topLevelItem()->data(From).toString(),
                      item->topLevelItem()->data(To).toString(), event->globalPosition().toPoint());
        return;
    }
    pulledFrom_ = nodeAt(event->pos());
    pulledTo_ = mapToScene(event->pos());
    if (pulledFrom_.isEmpty()) {
        QGraphicsView::mousePressEvent(event);
    }
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    pulledTo_ = mapToScene(event->pos());
    if (!pulledFrom_.isEmpty()) {
        viewport()->update();
    }
    QGraphicsView::mouseMoveEvent(event);
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    viewport()->update();
    const QString from = std::exchange(pulledFrom_, {});
    const QString to = nodeAt(event->pos());
    if (!from.isEmpty() && from == to) {
        Q_EMIT nodeClicked(from);
    } else if (!from.isEmpty() && !to.isEmpty()) {
        Q_EMIT joined(from, to, event->globalPosition().toPoint());
    }
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    const double now = transform().m11();
    const double factor =
        std::clamp(now * std::pow(1.0015, event->angleDelta().y()), 0.05, 4.0) / now;
    scale(factor, factor);
}

void GraphCanvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void GraphCanvas::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->setPen(QPen(palette().text(), 2, Qt::DashLine));
    if (!pulledFrom_.isEmpty()) {
        painter->drawLine(places_[pulledFrom_], pulledTo_);
    }
    painter->resetTransform();
    painter->drawText(viewport()->rect().adjusted(12, 12, -12, -12),
                      int{Qt::AlignHCenter} | int{Qt::AlignBottom} | int{Qt::TextWordWrap},
                      advice_);
}

} // namespace populace

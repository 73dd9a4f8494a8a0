#include "panels/species/graph_canvas.h"

#include <QGraphicsPathItem>
#include <QMouseEvent>

#include <cmath>
#include <utility>

namespace populace {
namespace {

double radiusOf(const GraphNode& node) {
    return node.minor ? 24 : 36;
}

QPointF captionPlaceOf(const GraphNode& node) {
    return node.position + QPointF(0, radiusOf(node) + 13);
}

QPointF toward(const QPointF& from, const QPointF& to, double distance) {
    QLineF line(from, to);
    line.setLength(distance);
    return line.p2();
}

/// Text on a plate, whose middle is at a point.
QGraphicsItem* addLabel(QGraphicsScene& scene, const QString& text, const QPointF& middle,
                        const QPen& rim, const QColor& plate, const QColor& letters) {
    auto* words = new QGraphicsSimpleTextItem(text);
    QFont font = words->font();
    font.setPointSizeF(font.pointSizeF() * 1.15);
    words->setFont(font);
    QPainterPath shape;
    shape.addRoundedRect(words->boundingRect().adjusted(-7, -2, 7, 2), 8, 8);
    QGraphicsItem* label = scene.addPath(shape, rim, plate);
    words->setBrush(letters);
    words->setParentItem(label);
    label->setPos(middle - words->boundingRect().center());
    label->setZValue(1);
    return label;
}

bool overlapsALabel(const QGraphicsItem& label) {
    return std::ranges::any_of(label.collidingItems(), [&](const QGraphicsItem* other) {
        return other->zValue() > 0 && other->parentItem() == nullptr;
    });
}

} // namespace

GraphCanvas::GraphCanvas(QWidget* parent) : QGraphicsView(parent) {
    constexpr double reach = 1.2e5;
    setScene(new QGraphicsScene(-reach, -reach, 2 * reach, 2 * reach, this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(AnchorUnderMouse);
    setDragMode(ScrollHandDrag);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void GraphCanvas::draw(const std::vector<GraphNode>& nodes, const std::vector<GraphEdge>& edges) {
    if (nodes == nodes_ && edges == edges_) {
        return;
    }
    const bool countChanged = nodes.size() != nodes_.size();
    nodes_ = nodes;
    edges_ = edges;
    redraw();
    if (countChanged && autoFit_) {
        fit();
    }
}

void GraphCanvas::redraw() {
    hitTargets_.clear();
    scene()->clear();
    for (const GraphNode& node : nodes_) {
        addNode(nodeNamed(node.id));
        if (node.parentId.isEmpty() && !node.id.isEmpty()) {
            addFrame(node);
        }
    }
    for (const GraphEdge& edge : edges_) {
        addEdge(edge);
    }
}

/// A node that is being dragged is returned at its dragged position.
GraphNode GraphCanvas::nodeNamed(const QString& id) const {
    const auto found = std::ranges::find(nodes_, id, &GraphNode::id);
    GraphNode node = found != nodes_.end() ? *found : GraphNode();
    if (pressedTarget_.part == Part::Caption && isWithin(node, pressedTarget_.node) &&
        !node.minor) {
        node.position += draggedTo_ - pressedAt_;
    }
    return node;
}

bool GraphCanvas::isWithin(const GraphNode& node, const QString& outer) const {
    const GraphNode* next = &node;
    // The number of steps is bounded, in case the parents form a cycle.
    for (std::size_t left = nodes_.size(); left > 0 && next->id != outer; --left) {
        const auto parent = std::ranges::find(nodes_, next->parentId, &GraphNode::id);
        if (parent == nodes_.end()) {
            return false;
        }
        next = &*parent;
    }
    return next->id == outer;
}

QRectF GraphCanvas::addFrame(const GraphNode& node) {
    const QRectF own(nodeNamed(node.id).position - QPointF(52, 40), QSizeF(104, 104));
    QRectF all = own;
    for (const GraphNode& child : nodes_) {
        // Of two nodes with one id, only the first counts, so that the recursion ends.
        if (child.parentId == node.id &&
            &*std::ranges::find(nodes_, child.id, &GraphNode::id) == &child &&
            !isWithin(node, child.id)) {
            all |= addFrame(child);
        }
    }
    if (all != own) {
        all.adjust(-10, -10, 10, 10);
        QPainterPath frame;
        frame.addRoundedRect(all, 18, 18);
        QColor tint = node.fill.isValid() ? node.fill : palette().mid().color();
        const QPen rim(tint, 1.5);
        tint.setAlpha(36);
        scene()->addPath(frame, rim, tint)->setZValue(-1);
    }
    return all;
}

QPoint GraphCanvas::captionPixelOf(const QString& node) const {
    return mapFromScene(captionPlaceOf(nodeNamed(node)));
}

void GraphCanvas::registerHitTarget(QGraphicsItem* item, const HitTarget& hit,
                                    Qt::CursorShape cursor) {
    hitTargets_[item] = hit;
    item->setCursor(cursor);
}

void GraphCanvas::addNode(const GraphNode& node) {
    const double radius = radiusOf(node);
    const QRectF disc(-radius, -radius, 2 * radius, 2 * radius);
    QBrush face = node.fill.isValid() ? node.fill : palette().midlight();
    if (!node.picture.isNull()) {
        const double scale = disc.width() / node.picture.width();
        face = node.picture;
        face.setTransform(QTransform(scale, 0, 0, scale, -radius, -radius));
    }
    QGraphicsItem* item = scene()->addEllipse(
        disc, node.selected ? QPen(palette().highlight(), 5) : QPen(palette().mid(), 2), face);
    item->setPos(node.position);
    item->setZValue(0.5);
    registerHitTarget(item, {Part::Disc, node.id}, Qt::CrossCursor);
    registerHitTarget(addLabel(*scene(), node.caption, captionPlaceOf(node),
                               QPen(palette().mid(), 1), palette().window().color(),
                               palette().text().color()),
                      {Part::Caption, node.id}, node.minor ? Qt::ArrowCursor : Qt::SizeAllCursor);
    if (!node.badge.isEmpty()) {
        addLabel(*scene(), node.badge, node.position, Qt::NoPen, Qt::transparent,
                 palette().text().color());
    }
    if (!node.note.isEmpty()) {
        registerHitTarget(addLabel(*scene(), node.note, captionPlaceOf(node) + QPointF(0, 23),
                                   Qt::NoPen, palette().highlight().color(),
                                   palette().highlightedText().color()),
                          {Part::Note, node.id}, Qt::PointingHandCursor);
    }
}

void GraphCanvas::addEdge(const GraphEdge& edge) {
    const GraphNode source = nodeNamed(edge.from);
    const GraphNode target = nodeNamed(edge.to);
    const QPointF from = source.position;
    const QPointF to = target.position;
    // Each edge curves to its own right, so that two between one pair lie apart. An edge to the
    // same node is a loop, and a dotted inheritance edge is straight.
    const QPointF along = to - from;
    const QPointF bow = (edge.style == Qt::DotLine ? 0 : 0.15) * QPointF(-along.y(), along.x());
    const QPointF first = from + (from == to ? QPointF(-70, -130) : along / 3 + bow);
    const QPointF second = to + (from == to ? QPointF(70, -130) : bow - along / 3);
    // An arrow from below stops short of the caption, which would cover its head.
    const bool fromBelow = second.y() - to.y() > std::abs(second.x() - to.x());
    const QPointF tip = toward(to, second, radiusOf(target) + (fromBelow ? 32 : 3));
    const QPointF neck = toward(tip, second, edge.active ? 20 : 14);
    const QPointF barb = 0.5 * QPointF(tip.y() - neck.y(), neck.x() - tip.x());

    QPainterPath shaft(toward(from, first, radiusOf(source) + 3));
    shaft.cubicTo(first, second, neck);
    scene()->addPath(shaft, QPen(edge.colour, edge.active ? 8 : 2.5, edge.style, Qt::FlatCap));
    scene()->addPolygon(QPolygonF({tip, neck + barb, neck - barb}), Qt::NoPen, edge.colour);
    if (edge.caption.isEmpty()) {
        return;
    }
    QGraphicsItem* label = addLabel(*scene(), edge.caption, {}, Qt::NoPen, edge.colour, Qt::white);
    const QPointF corner = label->pos();
    for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.45}) {
        label->setPos(corner + shaft.pointAtPercent(share));
        if (!overlapsALabel(*label)) {
            break;
        }
    }
    registerHitTarget(label, {Part::EdgeLabel, edge.from, edge.to}, Qt::PointingHandCursor);
}

GraphCanvas::HitTarget GraphCanvas::hitTest(QPoint pixel) const {
    for (const QGraphicsItem* item : items(pixel)) {
        if (const auto found = hitTargets_.find(item); found != hitTargets_.end()) {
            return found->second;
        }
    }
    return {};
}

void GraphCanvas::fit() {
    const QRectF all = scene()->itemsBoundingRect().adjusted(-70, -25, 70, 40);
    const double scale = std::min({width() / all.width(), height() / all.height(), 1.1});
    setTransform(QTransform::fromScale(scale, scale));
    centerOn(all.center());
    autoFit_ = true;
}

void GraphCanvas::mousePressEvent(QMouseEvent* event) {
    Q_EMIT pressed();
    pressedAt_ = draggedTo_ = mapToScene(event->pos());
    pressedTarget_ = event->button() == Qt::LeftButton ? hitTest(event->pos()) : HitTarget();
    if (pressedTarget_.part == Part::None) {
        QGraphicsView::mousePressEvent(event);
    }
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const HitTarget hit = hitTest(event->pos());
        hit.part == Part::Disc || hit.part == Part::Caption) {
        Q_EMIT nodeOpened(hit.node);
    } else if (hit.part == Part::None) {
        Q_EMIT backgroundDoubleClicked(mapToScene(event->pos()));
    } else {
        mousePressEvent(event);
    }
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event) {
    draggedTo_ = mapToScene(event->pos());
    autoFit_ = autoFit_ && (pressedTarget_.part != Part::None || event->buttons() == Qt::NoButton);
    if (pressedTarget_.part == Part::Caption) {
        redraw();
    } else if (pressedTarget_.part == Part::Disc) {
        viewport()->update();
    } else {
        QGraphicsView::mouseMoveEvent(event);
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    const GraphNode dropped = nodeNamed(pressedTarget_.node);
    const HitTarget from = std::exchange(pressedTarget_, {});
    const HitTarget to = hitTest(event->pos());
    const bool moved = (draggedTo_ - pressedAt_).manhattanLength() > 4;
    const QPoint where = event->globalPosition().toPoint();
    redraw();
    if (from.part == Part::EdgeLabel) {
        Q_EMIT edgeRequested(from.node, from.to, where);
    } else if (from.part == Part::Note) {
        Q_EMIT nodeOpened(from.node);
    } else if (from.part == Part::Caption && moved && !dropped.minor) {
        Q_EMIT nodeMoved(from.node, dropped.position);
    } else if (from.part == Part::Caption || (from.part == Part::Disc && to.node == from.node)) {
        Q_EMIT nodeClicked(from.node);
    } else if (from.part == Part::Disc && (to.part == Part::Disc || to.part == Part::Caption)) {
        Q_EMIT edgeRequested(from.node, to.node, where);
    }
}

void GraphCanvas::contextMenuEvent(QContextMenuEvent* event) {
    if (const HitTarget hit = hitTest(event->pos()); hit.part == Part::EdgeLabel) {
        Q_EMIT edgeRequested(hit.node, hit.to, event->globalPos());
    } else if (hit.part != Part::None) {
        Q_EMIT nodeMenuRequested(hit.node, event->globalPos());
    }
}

void GraphCanvas::wheelEvent(QWheelEvent* event) {
    const double now = transform().m11();
    const double factor =
        std::clamp(now * std::pow(1.0015, event->angleDelta().y()), 0.05, 4.0) / now;
    scale(factor, factor);
    autoFit_ = false;
}

void GraphCanvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (autoFit_) {
        fit();
    }
}

void GraphCanvas::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        redraw();
    }
}

void GraphCanvas::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (pressedTarget_.part == Part::Disc) {
        painter->setPen(QPen(palette().text(), 2, Qt::DashLine));
        painter->drawLine(nodeNamed(pressedTarget_.node).position, draggedTo_);
    }
}

} // namespace populace

#pragma once

#include <QGraphicsView>

namespace populace {

struct GraphNode {
    QString id;
    QString caption;
    QImage picture;
    bool selected = false;
};

struct GraphEdge {
    QString from;
    QString to;
    QString caption;
    QColor colour;
};

/// Draws nodes in a ring with arrows between them, and says what the pointer does to them. The
/// wheel zooms, and a drag on the background pans.
class GraphCanvas : public QGraphicsView {
    Q_OBJECT

public:
    explicit GraphCanvas(QWidget* parent = nullptr);

    void draw(const std::vector<GraphNode>& nodes, const std::vector<GraphEdge>& edges,
              const QString& advice);
    QPoint pixelOf(const QString& node) const { return mapFromScene(places_.value(node)); }

Q_SIGNALS:
    void nodeClicked(const QString& id);
    /// An arrow was drawn, or one that is there was clicked. `where` is on the screen.
    void joined(const QString& from, const QString& to, const QPoint& where);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void addNode(const GraphNode& node);
    void addEdge(const GraphEdge& edge);
    QString nodeAt(QPoint pixel) const;
    void fit();

    QHash<QString, QPointF> places_;
    QString advice_;
    QString pulledFrom_;
    QPointF pulledTo_;
};

} // namespace populace

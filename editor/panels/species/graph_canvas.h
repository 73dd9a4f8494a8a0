#pragma once

#include <QGraphicsView>

namespace populace {

struct GraphNode {
    QString id;
    QString caption;
    QString note; ///< Goes under the caption, and can be clicked.
    QImage picture;
    QPointF position;
    bool selected = false;
    bool minor = false; ///< It is drawn small, and stays where it is put.
    QString parentId;   ///< The node whose frame it is drawn in.
    QString badge;      ///< Text drawn on the node.
    QColor fill;        ///< In place of a picture.

    bool operator==(const GraphNode&) const = default;
};

struct GraphEdge {
    QString from;
    QString to;
    QString caption;
    QColor colour;
    Qt::PenStyle style = Qt::SolidLine;
    bool active = false;

    bool operator==(const GraphEdge&) const = default;
};

/// A node graph view: draws nodes with arrows between them, and signals what the pointer does to
/// them. A drag from a node's disc draws an arrow, a drag on a caption moves its node, and any
/// other drag pans. The wheel zooms.
class GraphCanvas : public QGraphicsView {
    Q_OBJECT
public:
    explicit GraphCanvas(QWidget* parent = nullptr);

    void draw(const std::vector<GraphNode>& nodes, const std::vector<GraphEdge>& edges);
    const std::vector<GraphNode>& nodes() const { return nodes_; }
    const std::vector<GraphEdge>& edges() const { return edges_; }
    /// Fits the whole graph in view, and keeps doing so until the user pans or zooms.
    void fit();

    QPoint pixelOf(const QString& node) const { return mapFromScene(nodeNamed(node).position); }
    QPoint captionPixelOf(const QString& node) const;
    /// Whether it is that node, or inside it at any depth.
    bool isWithin(const GraphNode& node, const QString& outer) const;

Q_SIGNALS:
    void pressed();
    void nodeClicked(const QString& id);
    void nodeOpened(const QString& id);
    /// A double click on nothing.
    void backgroundDoubleClicked(const QPointF& place);
    void nodeMoved(const QString& id, const QPointF& place);
    // Each `where` is in screen coordinates.
    void nodeMenuRequested(const QString& id, const QPoint& where);
    /// An arrow was drawn, or an existing one was clicked.
    void edgeRequested(const QString& from, const QString& to, const QPoint& where);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    enum class Part : std::uint8_t { None, Disc, Caption, Note, EdgeLabel };
    struct HitTarget {
        Part part = Part::None;
        QString node; ///< For an edge's label, the edge's source node.
        QString to;
    };

    void redraw();
    void addNode(const GraphNode& node);
    /// Draws a frame around a node and its children, if it has any, and returns their bounds.
    QRectF addFrame(const GraphNode& node);
    void addEdge(const GraphEdge& edge);
    void registerHitTarget(QGraphicsItem* item, const HitTarget& hit, Qt::CursorShape cursor);
    HitTarget hitTest(QPoint pixel) const;
    GraphNode nodeNamed(const QString& id) const;

    std::vector<GraphNode> nodes_;
    std::vector<GraphEdge> edges_;
    std::map<const QGraphicsItem*, HitTarget> hitTargets_;
    bool autoFit_ = true;
    HitTarget pressedTarget_;
    QPointF pressedAt_;
    QPointF draggedTo_;
};

} // namespace populace

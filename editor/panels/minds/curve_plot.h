#pragma once

#include "panels/minds/mind_draft.h"

#include <QWidget>

namespace populace {

/// Plots all the membership curves that have the same input formula as the chosen one. The chosen
/// curve's points can be dragged; a double click adds one, and a right click removes one.
class CurvePlot : public QWidget {
    Q_OBJECT
public:
    explicit CurvePlot(MindDraft& draft);

    /// With an empty path it shows nothing.
    void setMembership(const PropertyPath& membership);
    QPointF pixelOf(const glm::dvec2& point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    using Points = std::vector<glm::dvec2>;

    /// From left to right.
    Points pointsOf(const PropertyPath& membership) const;
    /// Every membership, in the order of a thought's inputs.
    std::vector<PropertyPath> memberships() const;
    bool sharesAxis(const PropertyPath& other) const;
    QRectF plotArea() const;
    double gridStep() const;
    glm::dvec2 pointAt(const QPointF& pixel) const;
    void store(const Points& points);
    void paintAxes(QPainter& painter) const;
    void paintCurve(QPainter& painter, const PropertyPath& membership) const;

    MindDraft& draft_;
    PropertyPath path_;
    Range axisRange_{0, 1};
    std::optional<std::size_t> draggedPoint_;
    History::MergeId gesture_ = 0;
};

} // namespace populace

#pragma once

#include "workbench/clip_edit_session.h"

#include <QWidget>

namespace populace {

/// A clip's timeline in lanes: the playhead between the trim points, each foot's contacts and each
/// hand's pins and holds. A drag moves a trim point or draws a contact or a pin, and a right click
/// removes one.
class ClipTimeline : public QWidget {
    Q_OBJECT
public:
    enum Lane : std::uint8_t { Cut, LeftFoot, RightFoot, LeftHand, RightHand, LaneCount };

    ClipTimeline(Document& document, ClipEditSession& clipSession, QWidget* parent = nullptr);

    QPoint pixelOf(Lane lane, double seconds) const;
    QSize sizeHint() const override { return {300, LaneCount * (fontMetrics().height() + 4)}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { dragHandler_ = nullptr; }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect laneOf(Lane lane) const;
    double secondsAt(int x) const;
    bool isNear(double seconds, int x) const;
    /// Its contacts or pins. A hand's lane has an empty one for each pin of the other hand.
    std::vector<std::optional<FootContact>> spansOf(Lane lane) const;
    QRect barOf(Lane lane, double from, double to) const;
    void paintRuler(QPainter& painter) const;
    void paintHolds(QPainter& painter) const;
    void pressCut(int x);
    void pressSpans(Lane lane, const QMouseEvent& event);

    Document& document_;
    ClipEditSession& clipSession_;
    /// During a drag, is called with the time under the pointer.
    std::function<void(double)> dragHandler_;
};

} // namespace populace

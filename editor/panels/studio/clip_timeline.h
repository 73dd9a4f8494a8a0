#pragma once

#include "workbench/clip_edit_session.h"

#include <QWidget>

namespace populace {

/// A clip's timeline in three lanes: the playhead between the trim points, and each foot's
/// contacts. A drag moves a trim point or draws a contact, and a right click removes a contact.
class ClipTimeline : public QWidget {
    Q_OBJECT
public:
    enum Lane : std::uint8_t { Cut, LeftFoot, RightFoot };

    ClipTimeline(Document& document, ClipEditSession& clipSession, QWidget* parent = nullptr);

    QPoint pixelOf(Lane lane, double seconds) const;
    QSize sizeHint() const override { return {300, 3 * (fontMetrics().height() + 4)}; }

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
    void pressCut(int x);
    void pressContacts(std::size_t side, const QMouseEvent& event);

    Document& document_;
    ClipEditSession& clipSession_;
    /// During a drag, is called with the time under the pointer.
    std::function<void(double)> dragHandler_;
};

} // namespace populace

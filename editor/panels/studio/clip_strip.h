#pragma once

#include "tools/cutting_room.h"

#include <QWidget>

namespace populace {

/// The whole clip in three lanes: the playhead between the ends of its cut, and the contacts of
/// each foot. A drag moves an end or draws a contact, and a right click takes a contact away.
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
    std::function<void(double)>
        dragHandler_; ///< What a drag does with the time that it has got to.
};

} // namespace populace

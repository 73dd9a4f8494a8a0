#pragma once

#include "workbench/play_controller.h"

#include <QWidget>

namespace populace {

/// A take's timeline: a lane for each kind of event, bookmarks, and where a retake diverges from
/// it. With inhabitants selected it shows only their events. A press or a drag scrubs.
class Timeline : public QWidget {
    Q_OBJECT
public:
    Timeline(const Document& document, const PlayController& playController,
             QWidget* parent = nullptr);

    int pixelOf(Tick tick) const;
    QSize sizeHint() const override;

Q_SIGNALS:
    void seekRequested(populace::Tick tick);
    /// Someone's event has been double-clicked.
    void subjectChosen(const std::string& id);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct CameraMark {
        Tick tick = 0;
        std::string camera;
        bool isCut = false;
    };

    Tick length() const;
    Tick tickAt(int x) const;
    QRect lanes() const;
    QRect laneOf(LogEvent::Kind kind) const;
    /// A lane more, while the world has cameras.
    int laneCount() const;
    QRect laneAt(int index) const;
    /// The keys of the selected camera, or else of all, and the cuts.
    std::vector<CameraMark> cameraMarks() const;
    void paintCameraLane(QPainter& painter) const;
    std::vector<const LogEvent*> incidents() const;
    /// Null if no event is marked there.
    const LogEvent* incidentAt(QPoint pixel) const;
    QString tipAt(QPoint pixel) const;
    void paintRuler(QPainter& painter) const;
    void paintMarks(QPainter& painter, const PlaySession& session) const;

    const Document& document_;
    const PlayController& playController_;
};

} // namespace populace

#pragma once

#include "replay/event_log.h"

#include <QWidget>

namespace populace {

/// One agent's speed, its distance from another and its feeling, over a whole take.
class Plots : public QWidget {
    Q_OBJECT
public:
    explicit Plots(QWidget* parent = nullptr);

    void setData(const EventLog& eventLog, const std::string& agent, const std::string& other,
                 Tick now, Tick length);
    /// Those who come and go are not tracked, nor is all of a large crowd.
    bool isEmpty() const { return series_.empty() || series_.front().points.isEmpty(); }
    QSize sizeHint() const override { return {200, 9 * fontMetrics().height()}; }

Q_SIGNALS:
    void seekRequested(populace::Tick tick);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Series {
        QString label;
        QString unit;
        QColor colour;
        QPolygonF points; ///< Ticks and values.
        std::vector<Tick> marks;
    };

    void paintSeries(QPainter& painter, const Series& series, const QRectF& place) const;

    std::vector<Series> series_;
    Tick now_ = 0;
    Tick length_ = 1;
};

} // namespace populace

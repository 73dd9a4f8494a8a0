#include "panels/why/plots.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace populace {

Plots::Plots(QWidget* parent) : QWidget(parent) {
    setObjectName("plots");
    setAccessibleName(tr("Speed, distance and feeling over time"));
    setToolTip(tr("Click to seek to that time. Dots mark changes of feeling."));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Plots::setData(const EventLog& eventLog, const std::string& agent, const std::string& other,
                    Tick now, Tick length) {
    now_ = now;
    length_ = std::max(length, 1);
    Series speed{tr("Speed"), tr(" m/s"), QColor(0x2f, 0xa8, 0x4f)};
    Series distance{tr("Distance"), tr(" m"), QColor(0x3f, 0x8b, 0xd8)};
    Series feeling{tr("Feeling toward the first visitor"), {}, QColor(0xd8, 0x44, 0x66)};
    const auto theirs = eventLog.trackOf(other);
    auto then = theirs.begin();
    for (const auto& [tick, spot] : eventLog.trackOf(agent)) {
        speed.points << QPointF(tick, spot.speed);
        feeling.points << QPointF(tick, spot.feeling);
        then = std::find_if(then, theirs.end(),
                            [at = tick](const auto& one) { return one.first >= at; });
        if (then != theirs.end() && then->first == tick) {
            distance.points << QPointF(tick, glm::distance(spot.position, then->second.position));
        }
    }
    for (const LogEvent& logEvent : eventLog.logEvents) {
        if (logEvent.kind == LogEvent::Kind::FeelingChanged && logEvent.subject == agent) {
            feeling.marks.push_back(logEvent.tick);
        }
    }
    series_ = {speed, distance, feeling};
    update();
}

void Plots::paintSeries(QPainter& painter, const Series& series, const QRectF& place) const {
    const auto valueAt = [&](Tick tick) {
        const auto found = std::ranges::lower_bound(series.points, tick, {}, &QPointF::x);
        return (found != series.points.end() ? *found : series.points.back()).y();
    };
    painter.fillRect(place, palette().base());
    painter.setPen(palette().text().color());
    painter.drawText(place.adjusted(4, 0, -4, 0), 0, series.label);
    painter.drawText(place.adjusted(4, 0, -4, 0), Qt::AlignRight,
                     series.points.isEmpty()
                         ? tr("not tracked")
                         : QLocale().toString(valueAt(now_), 'f', 2) + series.unit);
    if (series.points.isEmpty()) {
        return;
    }
    const QRectF bounds = series.points.boundingRect();
    const double low = std::min(bounds.top(), 0.0);
    const double high = std::max(bounds.bottom(), low + 0.5);
    const QRectF graph = place.adjusted(0, fontMetrics().height(), 0, -3);
    const QTransform onto(graph.width() / length_, 0, 0, -graph.height() / (high - low), 0,
                          graph.bottom() + low * graph.height() / (high - low));
    painter.setPen(QPen(palette().mid(), 1));
    painter.drawLine(onto.map(QLineF(0, 0, length_, 0)));
    painter.drawLine(onto.map(QLineF(now_, low, now_, high)));
    painter.setPen(QPen(series.colour, 1.5));
    painter.drawPolyline(onto.map(series.points));
    painter.setBrush(series.colour);
    for (const Tick tick : series.marks) {
        painter.drawEllipse(onto.map(QPointF(tick, valueAt(tick))), 2.5, 2.5);
    }
}

void Plots::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double each = height() / 3.0;
    for (double top = 0; const Series& series : series_) {
        paintSeries(painter, series, {0, top, static_cast<double>(width()), each - 2});
        top += each;
    }
}

void Plots::mouseMoveEvent(QMouseEvent* event) {
    Q_EMIT seekRequested(qRound(event->position().x() / width() * length_));
}

} // namespace populace

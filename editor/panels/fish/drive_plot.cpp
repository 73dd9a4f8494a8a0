#include "panels/fish/drive_plot.h"

#include "document/qt_text.h"

#include <QPainter>

namespace populace {
namespace {

constexpr double plottedSeconds = 60;

} // namespace

DrivePlot::DrivePlot(QWidget* parent) : QWidget(parent) {
    setObjectName("fish.drives");
    setAccessibleName(tr("Its drives and intentions over the last minute"));
    setToolTip(accessibleName());
    setMinimumSize(180, 100);
}

void DrivePlot::setHistory(const AnimatReport& report) {
    drives_ = report.drives;
    intentions_ = report.intentions;
    sampleSeconds_ = report.sampleSeconds;
    update();
}

double DrivePlot::xOf(std::size_t sample) const {
    const double ago = static_cast<double>(intentions_.size() - sample) * sampleSeconds_;
    return width() * (1 - ago / plottedSeconds);
}

void DrivePlot::paintIntentions(QPainter& painter, const QRectF& band) const {
    const std::array names{tr("wander", "an intention"), tr("avoid", "an intention"),
                           tr("flee", "an intention"),   tr("eat", "an intention"),
                           tr("school", "an intention"), tr("court", "an intention")};
    constexpr std::array<QRgb, 6> colours{0xc9cdd2, 0x8f959c, 0xf08c80,
                                          0xf2c05c, 0x8cc4ec, 0xd4a4e8};
    for (std::size_t first = 0, end = 0; first < intentions_.size(); first = end) {
        while (end < intentions_.size() && intentions_[end] == intentions_[first]) {
            ++end;
        }
        const auto index = static_cast<std::size_t>(intentions_[first]);
        const QRectF span(QPointF(xOf(first), band.top()), QPointF(xOf(end), band.bottom()));
        painter.fillRect(span, QColor(colours.at(index)));
        if (fontMetrics().horizontalAdvance(names.at(index)) < span.width()) {
            painter.setPen(Qt::black);
            painter.drawText(span, Qt::AlignCenter, names.at(index));
        }
    }
}

void DrivePlot::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::array<QRgb, 3> colours{0xd9981c, 0xe0453a, 0xa864d0};
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const double line = fontMetrics().height();
    paintIntentions(painter, {0, height() - line, static_cast<double>(width()), line});
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF graph = QRectF(rect()).adjusted(0, line + 4, 0, -line - 3);
    painter.setPen(QPen(palette().mid(), 1, Qt::DotLine));
    painter.drawLine(QLineF(0, graph.center().y(), width(), graph.center().y()));
    double left = 4;
    for (std::size_t index = 0; const auto& [label, history] : drives_) {
        QPolygonF points;
        for (std::size_t sample = 0; sample < history.size(); ++sample) {
            points << QPointF(xOf(sample + 1), graph.bottom() - history[sample] * graph.height());
        }
        painter.setPen(QPen(QColor(colours.at(index++ % colours.size())), 1.5));
        painter.drawPolyline(points);
        painter.drawText(QRectF(left, 0, width(), line), Qt::AlignLeft, toQString(label));
        left += fontMetrics().horizontalAdvance(toQString(label)) + line;
    }
}

} // namespace populace

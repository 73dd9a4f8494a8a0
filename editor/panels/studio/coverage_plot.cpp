#include "panels/studio/coverage_plot.h"

#include "document/qt_text.h"

#include <QLocale>
#include <QPainter>

namespace populace {
namespace {

const QColor capturedColour(0x2f, 0x9e, 0x4f);
const QColor lackingColour(0xe8, 0x86, 0x4a, 150);

} // namespace

CoveragePlot::CoveragePlot(QWidget* parent) : QWidget(parent) {
    setObjectName("coverage");
    setAccessibleName(tr("Captured speeds against turning"));
    setToolTip(tr("Green is captured, the darker the longer. Orange is what the species can do and "
                  "no take has: there the nearest take is warped, or the stock motion plays."));
    setMinimumHeight(9 * fontMetrics().height());
}

std::size_t CoveragePlot::columnOf(float turn) {
    return static_cast<std::size_t>(
        std::clamp(columns / 2.F - turn / turnStep, 0.F, columns - 1.F));
}

void CoveragePlot::plot(std::span<const MotionDatabase* const> databases, const Motion& limits) {
    constexpr float fastestShown = 10;
    const auto rowOf = [&](float speed) {
        const auto row = static_cast<std::size_t>(std::min(speed, fastestShown) / speedStep);
        seconds_.resize(std::max(seconds_.size(), row + 1));
        return row;
    };
    limits_ = limits;
    seconds_.clear();
    rowOf(std::max(limits.maxSpeed, 1.9F));
    for (const MotionDatabase* database : databases) {
        for (const MotionTake& take : database->takes()) {
            for (const MotionTake::Frame& frame : take.frames) {
                const std::size_t row = rowOf(glm::length(frame.velocity));
                seconds_[row].at(columnOf(degrees(frame.turnRate))) +=
                    static_cast<float>(take.clip.frameTime);
            }
        }
    }
    update();
}

float CoveragePlot::secondsAt(float speed, float turn) const {
    const auto row = static_cast<std::size_t>(speed / speedStep);
    return row < seconds_.size() ? seconds_[row].at(columnOf(turn)) : 0;
}

/// The faster a body goes, the less sharply its acceleration lets it turn.
bool CoveragePlot::isWithinLimits(std::size_t row, std::size_t column) const {
    const float speed = static_cast<float>(row) * speedStep;
    const float turn =
        (std::abs(static_cast<float>(column) + 0.5F - columns / 2.F) - 0.5F) * turnStep;
    return speed < limits_.maxSpeed && turn < limits_.maxTurnSpeed &&
           radians(turn) * speed < limits_.maxAcceleration;
}

void CoveragePlot::paintAxes(QPainter& painter, const QRectF& area) const {
    const double line = fontMetrics().height();
    const double top = static_cast<double>(seconds_.size()) * speedStep;
    painter.setPen(palette().text().color());
    for (int speed = 0; speed <= top; speed += top > 6 ? 2 : 1) {
        const double y = area.bottom() - area.height() * speed / top;
        painter.drawText(QRectF(0, y - line / 2, area.left() - 4, line), Qt::AlignRight,
                         QLocale().toString(speed));
    }
    painter.drawText(QRectF(0, 0, width(), line), Qt::AlignLeft, tr("m/s"));
    const QRectF below(area.left(), area.bottom() + 2, area.width(), line);
    painter.drawText(below, Qt::AlignLeft, tr("180°/s left"));
    painter.drawText(below, Qt::AlignHCenter, tr("straight"));
    painter.drawText(below, Qt::AlignRight, tr("180°/s right"));
    double right = area.right();
    for (const auto& [label, colour] :
         {std::pair(tr("to capture"), lackingColour), {tr("captured"), capturedColour}}) {
        right -= fontMetrics().horizontalAdvance(label);
        painter.drawText(QRectF(right, 0, width(), line), Qt::AlignLeft, label);
        painter.fillRect(QRectF(right - 0.8 * line, 0.2 * line, 0.6 * line, 0.6 * line), colour);
        right -= 1.5 * line;
    }
}

void CoveragePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double line = fontMetrics().height();
    const QRectF area = QRectF(rect()).adjusted(1.3 * line, 1.5 * line, -2, -line - 2);
    painter.fillRect(area, palette().base());
    const QSizeF cell(area.width() / columns,
                      area.height() /
                          static_cast<double>(std::max<std::size_t>(seconds_.size(), 1)));
    for (std::size_t row = 0; row < seconds_.size(); ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            const QPointF corner(area.left() + static_cast<double>(column) * cell.width(),
                                 area.bottom() - static_cast<double>(row + 1) * cell.height());
            const float seconds = seconds_[row].at(column);
            QColor colour = seconds > 0 ? capturedColour : lackingColour;
            if (seconds > 0) {
                colour.setAlphaF(std::min(0.3F + 0.35F * std::sqrt(seconds), 1.F));
            }
            if (seconds > 0 || isWithinLimits(row, column)) {
                painter.fillRect(QRectF(corner, cell).adjusted(0.5, 0.5, -0.5, -0.5), colour);
            }
        }
    }
    paintAxes(painter, area);
}

} // namespace populace

#include "panels/scenarios/pass_rates.h"

#include <QPainter>

namespace populace {

PassRates::PassRates(QWidget* parent) : QWidget(parent) {
    setObjectName("passRates");
    setAccessibleName(tr("Pass rates"));
    setMinimumHeight(7 * fontMetrics().height());
    hide();
}

void PassRates::setRates(std::vector<Rate> rates) {
    rates_ = std::move(rates);
    setVisible(!rates_.empty());
    update();
}

void PassRates::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const double line = fontMetrics().height();
    const double each =
        std::min(static_cast<double>(width()) / static_cast<double>(rates_.size()), 130.0);
    for (double left = 0; const auto& [setting, passed, runs] : rates_) {
        const QRectF bar(left + 0.15 * each, line + 4, 0.7 * each, height() - 2 * line - 8);
        const auto write = [&](double top, const QString& words) {
            painter.drawText(QRectF(left, top, each, line), Qt::AlignCenter,
                             fontMetrics().elidedText(words, Qt::ElideRight, qRound(each)));
        };
        painter.fillRect(bar, QColor(0xe0, 0x6a, 0x5c));
        painter.fillRect(bar.adjusted(0, bar.height() * (runs - passed) / runs, 0, 0),
                         QColor(0x3f, 0xae, 0x62));
        write(2, tr("%L1 of %L2").arg(passed).arg(runs));
        write(height() - line - 2, setting.isEmpty() ? tr("unchanged") : setting);
        left += each;
    }
}

} // namespace populace

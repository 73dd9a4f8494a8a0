#include "panels/forces/strength_plot.h"

#include "panels/forces/signs.h"

#include <QPainter>

namespace populace {
namespace {

/// The strength at the top of the plot. A singularity runs off the top instead of flattening the
/// rest.
double plotRangeOf(std::span<const Vec2> samples) {
    std::vector<double> sizes;
    for (const Vec2 sample : samples) {
        if (std::isfinite(sample.y) && sample.y != 0) {
            sizes.push_back(std::abs(sample.y));
        }
    }
    if (sizes.empty()) {
        return 1;
    }
    std::ranges::sort(sizes);
    const double usual = sizes[sizes.size() * 19 / 20];
    return sizes.back() > 20 * usual ? 2 * usual : sizes.back();
}

} // namespace

StrengthPlot::StrengthPlot() {
    setObjectName("strengthPlot");
    setAccessibleName(tr("Strength against distance"));
    setToolTip(tr(
        "Plotted for an object that slides at 1 m/s under its own weight, near a charge of +1."));
    setMinimumSize(240, 130);
}

void StrengthPlot::plot(FieldCurve curve) {
    curve_ = std::move(curve);
    update();
}

void StrengthPlot::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    const std::vector<Vec2>& samples = curve_.samples;
    if (samples.size() < 2) {
        painter.drawText(rect(), Qt::AlignCenter, tr("There is no field to plot."));
        return;
    }
    const double line = fontMetrics().height();
    const QRectF area = QRectF(rect()).adjusted(8, line + 4, -8, -2 * line - 4);
    const double ceiling = plotRangeOf(samples);
    const double from = samples.front().x;
    const double to = samples.back().x;
    const auto pixelOf = [&](Vec2 sample) {
        const double share = std::isnan(sample.y) ? 0 : std::clamp(sample.y / ceiling, -1.0, 1.0);
        return QPointF(area.left() + area.width() * (sample.x - from) / std::max(to - from, 1e-9),
                       area.center().y() - area.height() / 2 * share);
    };

    const QRectF words = QRectF(rect()).adjusted(8, 2, -8, -2);
    painter.drawText(words, Qt::AlignBottom | Qt::AlignLeft, tr("%L1 m").arg(from, 0, 'g', 3));
    painter.drawText(words, Qt::AlignBottom | Qt::AlignHCenter, tr("distance, d"));
    painter.drawText(words, Qt::AlignBottom | Qt::AlignRight, tr("%L1 m").arg(to, 0, 'g', 3));
    painter.setPen(palette().placeholderText().color());
    painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
    const double touch = pixelOf({0, 0}).x();
    painter.drawLine(QLineF(touch, area.top(), touch, area.bottom()));
    for (const bool repels : {false, true}) {
        painter.setPen(colourOfSign(repels));
        painter.drawText(words.adjusted(0, 0, 0, -line), repels ? Qt::AlignTop : Qt::AlignBottom,
                         tr("%1, %L2 N").arg(wordForSign(repels)).arg(ceiling, 0, 'g', 3));
    }
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const float sum = samples[i - 1].y + samples[i].y;
        painter.setPen(QPen(sum == 0 ? palette().text().color() : colourOfSign(sum > 0), 2));
        painter.drawLine(pixelOf(samples[i - 1]), pixelOf(samples[i]));
    }
}

} // namespace populace

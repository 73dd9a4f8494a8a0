#include "panels/properties/range_slider.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace populace {
namespace {

constexpr double handle = 6;

double signedPower(double number, double power) {
    return std::copysign(std::pow(std::abs(number), power), number);
}

} // namespace

SliderScale::SliderScale(const Property& property)
    : ends_(property.limits), whole_(property.type == Type::Integer) {
    constexpr double shareOfDefault = 0.4;
    if (property.unit == "°" && ends_.min < 0) {
        ends_ = {0, 360};
        return;
    }
    origin_ = std::max(ends_.min, 0.0);
    const double span = ends_.max - origin_;
    const double* usual = property.fallback ? property.fallback->as<double>() : nullptr;
    if (span > 1) {
        power_ = usual != nullptr && *usual > origin_
                     ? std::clamp(std::log((*usual - origin_) / span) / std::log(shareOfDefault),
                                  1.0, 9.0)
                     : std::max(std::log10(span) + 1, 1.0);
    }
}

double SliderScale::bent(double number) const {
    return signedPower(number - origin_, 1 / power_);
}

double SliderScale::shareOf(double number) const {
    return std::clamp((bent(number) - bent(ends_.min)) / (bent(ends_.max) - bent(ends_.min)), 0.0,
                      1.0);
}

double SliderScale::numberAt(double share) const {
    const double exact =
        origin_ + signedPower(std::lerp(bent(ends_.min), bent(ends_.max), share), power_);
    const double steps = whole_ || std::abs(exact) >= 20 ? 1 : std::abs(exact) >= 3 ? 10 : 100;
    return std::clamp(std::round(exact * steps) / steps + 0.0, ends_.min, ends_.max);
}

RangeSlider::RangeSlider(const Property& property, QWidget* parent)
    : QWidget(parent), scale_(property), spreads_(property.type == Type::Number) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    if (spreads_) {
        setToolTip(tr("Drag with Shift to spread it into a range, from which each draws its own."));
    }
}

void RangeSlider::show(std::optional<Range> extent, bool mixed) {
    extent_ = extent.value_or(Range{scale_.numberAt(0), scale_.numberAt(0)});
    hollow_ = mixed || !extent;
    update();
}

int RangeSlider::pixelOf(double number) const {
    return qRound(handle + 1 + scale_.shareOf(number) * (width() - 2 * handle - 2));
}

double RangeSlider::shareAt(double x) const {
    return std::clamp((x - handle - 1) / (width() - 2 * handle - 2), 0.0, 1.0);
}

void RangeSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double level = height() / 2.0;
    const QPointF low(pixelOf(extent_.min), level);
    const QPointF high(pixelOf(extent_.max), level);
    QColor groove = palette().text().color();
    groove.setAlpha(60);
    painter.setPen(QPen(groove, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(handle, level), QPointF(width() - handle, level));
    painter.setPen(QPen(palette().highlight(), 4));
    painter.drawLine(low, high);
    painter.setPen(QPen(hollow_ ? palette().placeholderText() : palette().highlight(), 1.5));
    painter.setBrush(hollow_ ? palette().window() : palette().highlight());
    for (const QPointF& end : {low, high}) {
        painter.drawEllipse(end, low == high ? handle - 1.5 : handle - 2.5, handle - 1.5);
    }
}

void RangeSlider::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const Range was = extent_;
    const bool ranged = was.min != was.max;
    const double toLow = std::abs(x - pixelOf(was.min));
    const double toHigh = std::abs(x - pixelOf(was.max));
    if (ranged && std::min(toLow, toHigh) > handle && x > pixelOf(was.min) &&
        x < pixelOf(was.max)) {
        held_ = [this, low = scale_.shareOf(was.min), high = scale_.shareOf(was.max),
                 from = shareAt(x)](double share) {
            const double moved = std::clamp(share - from, -low, 1 - high);
            return Range{scale_.numberAt(low + moved), scale_.numberAt(high + moved)};
        };
    } else if (ranged || (event->modifiers().testFlag(Qt::ShiftModifier) && spreads_)) {
        const bool nearerLow = toLow < toHigh || (toLow == toHigh && x < pixelOf(was.min));
        held_ = [this, fixed = nearerLow ? was.max : was.min](double share) {
            const double moved = std::abs(share - scale_.shareOf(fixed)) * width() < 1.5
                                     ? fixed
                                     : scale_.numberAt(share);
            return Range{std::min(fixed, moved), std::max(fixed, moved)};
        };
    } else {
        held_ = [this](double share) {
            return Range{scale_.numberAt(share), scale_.numberAt(share)};
        };
    }
    Q_EMIT pressed();
    if (std::min(toLow, toHigh) > handle &&
        !(ranged && x > pixelOf(was.min) && x < pixelOf(was.max))) {
        mouseMoveEvent(event);
    }
}

void RangeSlider::mouseMoveEvent(QMouseEvent* event) {
    if (held_) {
        Q_EMIT slid(held_(shareAt(event->position().x())));
    }
}

void RangeSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    held_ = nullptr;
    Q_EMIT released();
}

} // namespace populace

#include "panels/properties/range_slider.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace populace {
namespace {

constexpr double handleRadius = 6;

double signedPower(double number, double power) {
    return std::copysign(std::pow(std::abs(number), power), number);
}

} // namespace

SliderScale::SliderScale(const Property& property)
    : ends_(property.limits), integer_(property.type == Type::Integer) {
    constexpr double fractionOfDefault = 0.4;
    if (property.unit == "°" && ends_.min < 0) {
        ends_ = {0, 360};
        return;
    }
    origin_ = std::max(ends_.min, 0.0);
    const double span = ends_.max - origin_;
    const double* usual = property.defaultValue ? property.defaultValue->as<double>() : nullptr;
    if (span > 1) {
        power_ = usual != nullptr && *usual > origin_
                     ? std::clamp(std::log((*usual - origin_) / span) / std::log(fractionOfDefault),
                                  1.0, 9.0)
                     : std::max(std::log10(span) + 1, 1.0);
    }
}

double SliderScale::warp(double number) const {
    return signedPower(number - origin_, 1 / power_);
}

double SliderScale::fractionOf(double number) const {
    return std::clamp((warp(number) - warp(ends_.min)) / (warp(ends_.max) - warp(ends_.min)), 0.0,
                      1.0);
}

double SliderScale::numberAt(double fraction) const {
    const double exact =
        origin_ + signedPower(std::lerp(warp(ends_.min), warp(ends_.max), fraction), power_);
    const double steps = integer_ || std::abs(exact) >= 20 ? 1 : std::abs(exact) >= 3 ? 10 : 100;
    return std::clamp(std::round(exact * steps) / steps + 0.0, ends_.min, ends_.max);
}

RangeSlider::RangeSlider(const Property& property, QWidget* parent)
    : QWidget(parent), scale_(property), allowsRange_(property.type == Type::Number) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    if (allowsRange_) {
        setToolTip(tr("Shift-drag to make a range. Each inhabitant gets a random value from it."));
    }
}

void RangeSlider::setValue(std::optional<Range> extent, bool mixed) {
    extent_ = extent.value_or(Range{scale_.numberAt(0), scale_.numberAt(0)});
    hollow_ = mixed || !extent;
    update();
}

int RangeSlider::pixelOf(double number) const {
    return qRound(handleRadius + 1 + scale_.fractionOf(number) * (width() - 2 * handleRadius - 2));
}

double RangeSlider::fractionAt(double x) const {
    return std::clamp((x - handleRadius - 1) / (width() - 2 * handleRadius - 2), 0.0, 1.0);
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
    painter.drawLine(QPointF(handleRadius, level), QPointF(width() - handleRadius, level));
    painter.setPen(QPen(palette().highlight(), 4));
    painter.drawLine(low, high);
    painter.setPen(QPen(hollow_ ? palette().placeholderText() : palette().highlight(), 1.5));
    painter.setBrush(hollow_ ? palette().window() : palette().highlight());
    for (const QPointF& end : {low, high}) {
        painter.drawEllipse(end, low == high ? handleRadius - 1.5 : handleRadius - 2.5,
                            handleRadius - 1.5);
    }
}

void RangeSlider::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const Range was = extent_;
    const bool ranged = was.min != was.max;
    const double toLow = std::abs(x - pixelOf(was.min));
    const double toHigh = std::abs(x - pixelOf(was.max));
    if (ranged && std::min(toLow, toHigh) > handleRadius && x > pixelOf(was.min) &&
        x < pixelOf(was.max)) {
        dragMapping_ = [this, low = scale_.fractionOf(was.min), high = scale_.fractionOf(was.max),
                        from = fractionAt(x)](double fraction) {
            const double moved = std::clamp(fraction - from, -low, 1 - high);
            return Range{scale_.numberAt(low + moved), scale_.numberAt(high + moved)};
        };
    } else if (ranged || (event->modifiers().testFlag(Qt::ShiftModifier) && allowsRange_)) {
        const bool nearerLow = toLow < toHigh || (toLow == toHigh && x < pixelOf(was.min));
        dragMapping_ = [this, fixed = nearerLow ? was.max : was.min](double fraction) {
            const double moved = std::abs(fraction - scale_.fractionOf(fixed)) * width() < 1.5
                                     ? fixed
                                     : scale_.numberAt(fraction);
            return Range{std::min(fixed, moved), std::max(fixed, moved)};
        };
    } else {
        dragMapping_ = [this](double fraction) {
            return Range{scale_.numberAt(fraction), scale_.numberAt(fraction)};
        };
    }
    Q_EMIT pressed();
    if (std::min(toLow, toHigh) > handleRadius &&
        !(ranged && x > pixelOf(was.min) && x < pixelOf(was.max))) {
        mouseMoveEvent(event);
    }
}

void RangeSlider::mouseMoveEvent(QMouseEvent* event) {
    if (dragMapping_) {
        Q_EMIT rangeDragged(dragMapping_(fractionAt(event->position().x())));
    }
}

void RangeSlider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragMapping_ = nullptr;
    Q_EMIT released();
}

} // namespace populace

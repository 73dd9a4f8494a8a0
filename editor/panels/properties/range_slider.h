#pragma once

#include "schema/property.h"

#include <QWidget>

namespace populace {

/// A non-linear slider scale, on which a property's usual values take up most of the length.
class SliderScale {
public:
    explicit SliderScale(const Property& property);

    /// The position along the slider, from 0 to 1.
    double fractionOf(double number) const;
    /// The value at a position, rounded to a useful precision.
    double numberAt(double fraction) const;

private:
    double warp(double number) const;

    Limits ends_;
    double origin_ = 0; ///< Steps are finest here.
    double power_ = 1;
    bool integer_;
};

/// A slider for a number or a range. A drag with Shift spreads a number into a range, whose ends
/// and middle can then be dragged. Ends that meet make a number again.
class RangeSlider : public QWidget {
    Q_OBJECT
public:
    explicit RangeSlider(const Property& property, QWidget* parent = nullptr);

    /// The handle is hollow if there is no value, or if the values are mixed.
    void setValue(std::optional<Range> extent, bool mixed);
    int pixelOf(double number) const;
    QSize sizeHint() const override { return {64, 18}; }
    QSize minimumSizeHint() const override { return {44, 18}; }

Q_SIGNALS:
    void pressed();
    /// For a single number, both ends are the same.
    void rangeDragged(populace::Range extent);
    void released();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double fractionAt(double x) const;

    SliderScale scale_;
    bool allowsRange_;
    Range extent_;
    bool hollow_ = false;
    /// During a drag, maps the pointer's position (0 to 1) to the new value.
    std::function<Range(double)> dragMapping_;
};

} // namespace populace

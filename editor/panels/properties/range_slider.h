#pragma once

#include "schema/property.h"

#include <QWidget>

namespace populace {

/// Spreads a property's limits along a slider so that its usual values take up most of the way.
class SliderScale {
public:
    explicit SliderScale(const Property& property);

    /// Shares of the way run from 0 to 1.
    double fractionOf(double number) const;
    /// Rounded to what is worth writing.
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

    /// With none, or if the values that it stands for differ, its handle is hollow.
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
    /// While it is held: what each place of the pointer, as a share, makes of it.
    std::function<Range(double)> dragMapping_;
};

} // namespace populace

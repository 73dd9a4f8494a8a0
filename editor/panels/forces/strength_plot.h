#pragma once

#include "sdk/fields.h"

#include <QWidget>

namespace populace {

/// One field's strength against distance. What is above the line repels.
class StrengthPlot : public QWidget {
    Q_OBJECT

public:
    StrengthPlot();

    /// With no samples, it says that there is no field.
    void plot(FieldCurve curve);
    const FieldCurve& curve() const { return curve_; }

private:
    void paintEvent(QPaintEvent* event) override;

    FieldCurve curve_;
};

} // namespace populace

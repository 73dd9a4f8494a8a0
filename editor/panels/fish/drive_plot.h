#pragma once

#include "vocabulary/animat_report.h"

#include <QWidget>

namespace populace {

/// A fish's drives over the last minute, above a band that shows its intention at each moment.
class DrivePlot : public QWidget {
    Q_OBJECT
public:
    explicit DrivePlot(QWidget* parent = nullptr);

    void setHistory(const AnimatReport& report);
    QSize sizeHint() const override { return {340, 200}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The present is at the right edge.
    double xOf(std::size_t sample) const;
    void paintIntentions(QPainter& painter, const QRectF& band) const;

    std::vector<AnimatReport::Drive> drives_;
    std::vector<Intention> intentions_;
    float sampleSeconds_ = 0;
};

} // namespace populace

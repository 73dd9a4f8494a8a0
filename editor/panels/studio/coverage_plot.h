#pragma once

#include "bodies/matching/gaits.h"
#include "world/traits.h"

#include <QWidget>

namespace populace {

/// Plots speed against turning: what a species' takes have captured, and what its members can do
/// that they have not. That is what to capture next.
class CoveragePlot : public QWidget {
public:
    explicit CoveragePlot(QWidget* parent = nullptr);

    void plot(std::span<const MotionDatabase* const> databases, const Motion& limits);

    /// The seconds of capture in the cell of a speed, in m/s, and a turn, in degrees a second.
    float secondsAt(float speed, float turn) const;

    QSize sizeHint() const override { return {260, 190}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr std::size_t columns = 13;
    static constexpr float turnStep = 30;
    static constexpr float speedStep = 0.25F;

    /// Turns to the left are on the left.
    static std::size_t columnOf(float turn);
    bool isWithinLimits(std::size_t row, std::size_t column) const;
    void paintAxes(QPainter& painter, const QRectF& area) const;

    std::vector<std::array<float, columns>> seconds_; ///< A row for each step of speed.
    Motion limits_;
};

} // namespace populace

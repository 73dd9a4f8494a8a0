#pragma once

#include "replay/crossing_counter.h"
#include "scenario/expectation.h"
#include "tick/command.h"

namespace populace {

/// Measures a count, a flow, a mean speed or a density over an expectation's time range.
class StatisticEvaluator {
public:
    StatisticEvaluator(const Expectation& expectation, std::optional<CountingLine> line,
                       const State& state);

    /// Call it at each tick up to the end of the time range. A mean speed is that of `subjects`.
    void watch(const State& state, std::span<const Inhabitant> subjects);
    /// What was measured instead; empty if it is within the bounds.
    std::string failure() const;

private:
    bool isMeasured(const State& state, Inhabitant one) const;
    std::optional<double> value() const;

    Expectation::Statistic statistic_;
    std::optional<CountingLine> line_;
    Tick from_ = 0;
    Tick now_ = 0;
    CrossingCounter counter_;
    std::vector<Count> series_; ///< Of only the direction that is asked for.
    double sum_ = 0;
    std::size_t samples_ = 0;
};

} // namespace populace

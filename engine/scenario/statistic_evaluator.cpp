#include "scenario/statistic_evaluator.h"

#include "core/language.h"
#include "sim/state.h"

namespace populace {
namespace {

using StatisticKind = Expectation::Statistic::Quantity;

} // namespace

StatisticEvaluator::StatisticEvaluator(const Expectation& expectation,
                                       std::optional<CountingLine> line, const State& state)
    : statistic_(expectation.statistic.value()), line_(std::move(line)),
      from_(ticksIn(expectation.from)) {
    if (statistic_.quantity == StatisticKind::Count || statistic_.quantity == StatisticKind::Flow) {
        counter_.setLines({line_.value()}, state);
        // At one time, a count is that since the start, and a flow is what the editor shows.
        if (expectation.until == expectation.from) {
            const bool isRecent = statistic_.quantity == StatisticKind::Flow && !statistic_.steady;
            from_ = isRecent ? std::max(from_ - recentFlowTicks, 0) : 0;
        }
    }
}

/// The measured area is a rectangle as long as the line, which reaches to both its sides.
bool StatisticEvaluator::isMeasured(const State& state, Inhabitant one) const {
    if (!line_) {
        return true;
    }
    const Vec3& feet = state.kinematics[one].position;
    const Vec2 offset = onGround(feet) - line_->middle();
    return std::abs(glm::dot(offset, line_->forward())) <= statistic_.reach &&
           std::abs(cross(offset, line_->forward())) < line_->length() / 2 &&
           state.isPresent(one) && state.identities[one].travel == Locomotion::Walk &&
           isOnFloorOf(*line_, feet, *state.scenery);
}

void StatisticEvaluator::watch(const State& state, std::span<const Inhabitant> subjects) {
    using enum Expectation::Statistic::Direction;
    now_ = state.tick;
    for (const auto& [line, changed] : counter_.observe(state)) {
        series_.push_back({now_, statistic_.direction == Backward ? 0 : changed.back().forward,
                           statistic_.direction == Forward ? 0 : changed.back().backward});
    }
    if (now_ >= from_ && statistic_.quantity == StatisticKind::MeanSpeed) {
        for (const Inhabitant one : subjects) {
            if (isMeasured(state, one)) {
                sum_ += glm::length(onGround(state.kinematics[one].velocity));
                ++samples_;
            }
        }
    } else if (now_ >= from_ && statistic_.quantity == StatisticKind::Density) {
        for (Inhabitant one = 0; one < state.size(); ++one) {
            sum_ += isMeasured(state, one) ? 1 / (2 * *statistic_.reach * line_->length()) : 0;
        }
        ++samples_;
    }
}

std::optional<double> StatisticEvaluator::value() const {
    if (statistic_.quantity == StatisticKind::Count) {
        return std::max(countAt(series_, now_).total() - countAt(series_, from_).total(), 0);
    }
    if (statistic_.quantity == StatisticKind::Flow) {
        return statistic_.steady ? steadyFlow(series_, from_, now_)
                                 : meanFlow(series_, from_, now_);
    }
    return samples_ > 0 ? std::optional(sum_ / static_cast<double>(samples_)) : std::nullopt;
}

std::string StatisticEvaluator::failure() const {
    const std::optional<double> measured = value();
    if (!measured) {
        return statistic_.steady ? say("too few crossed the line to measure a flow")
                                 : say("nobody was there to be measured");
    }
    const auto& low = statistic_.low;
    const auto& high = statistic_.high;
    if (low && high ? measured >= low && measured <= high
        : low       ? measured > low
                    : measured < high) {
        return "";
    }
    switch (statistic_.quantity) {
    case StatisticKind::Count:
        return say("the count was {:.0f}", *measured);
    case StatisticKind::Flow:
        return say("the flow was {:.2f} persons/s", *measured);
    case StatisticKind::MeanSpeed:
        return say("the mean speed was {:.2f} m/s", *measured);
    case StatisticKind::Density:
        break;
    }
    return say("the density was {:.2f} persons/m²", *measured);
}

} // namespace populace

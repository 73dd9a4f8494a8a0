#pragma once

#include "core/result.h"
#include "scenario/expectation.h"
#include "scenario/named_set.h"
#include "scenario/statistic_evaluator.h"
#include "tick/frame.h"
#include "world/visit.h"

#include <set>

namespace populace {

struct Verdict {
    std::string expectation;
    SourceLocation mark;
    std::string failure; ///< What happened instead; empty if it held.
    /// For a failure: when to look, and at whom.
    Tick tick = 0;
    std::string agent;
};

/// Checks one expectation against a run, tick by tick.
class ScenarioEvaluator {
public:
    /// Fails if it names anyone who is neither in the world nor in the visit.
    static Result<ScenarioEvaluator> create(Expectation expectation, const Project& project,
                                            const State& state, const Visit& visit);

    /// Call it at each tick, with that tick's events.
    void watch(const State& state, std::span<const Event> events);
    Verdict verdict() const;

private:
    /// Whether an inhabitant meets the predicate, and the measured amount if there is one.
    struct Measure {
        bool done = false;
        std::optional<double> size;
    };

    void noteDoers(const State& state, std::span<const Event> events,
                   std::span<const Inhabitant> subjects);
    void noteDepartures(const State& state, std::span<const Inhabitant> subjects);
    void judge(const State& state, std::span<const Event> events,
               std::span<const Inhabitant> subjects);
    Measure measure(const State& state, std::span<const Event> events, Inhabitant one,
                    std::span<const Inhabitant> others) const;
    Measure nearness(const State& state, Inhabitant one, std::span<const Inhabitant> others) const;
    bool wantsLess() const;
    std::string formatAmount(double size) const;

    Expectation expectation_;
    NamedSet subjects_;
    NamedSet objects_;
    std::optional<StatisticEvaluator> statistic_;
    CrossingCounter counter_;
    /// The original ids of those who have done it in the time range, if once is enough.
    std::set<std::string> doers_;
    // For such a sentence: how many of the subjects have left the world, and how many of those did
    // it.
    std::size_t departed_ = 0;
    std::size_t departedDoers_ = 0;
    std::optional<Verdict> decided_;
    Verdict nearest_; ///< The closest that it has come to holding.
    std::pair<std::size_t, double> best_{0, -std::numeric_limits<double>::infinity()};
    bool watched_ = false; ///< Its subject was there at some time that it is about.
};

} // namespace populace

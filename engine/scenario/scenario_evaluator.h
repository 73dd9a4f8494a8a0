#pragma once

#include "core/result.h"
#include "scenario/expectation.h"
#include "tick/frame.h"
#include "world/visit.h"

namespace populace {

class Simulation;
struct State;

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

    void watch(const Simulation& simulation);
    Verdict verdict() const;

private:
    /// Whether an inhabitant meets the predicate, and the measured amount if there is one.
    struct Measure {
        bool done = false;
        std::optional<double> size;
    };

    Measure measure(const Simulation& simulation, Inhabitant one,
                    std::span<const Inhabitant> others) const;
    Measure nearness(const State& state, Inhabitant one, std::span<const Inhabitant> others) const;
    bool wantsLess() const;
    std::string formatAmount(double size) const;

    Expectation expectation_;
    std::vector<std::string> subjects_;
    std::vector<std::string> objects_;
    std::optional<Verdict> decided_;
    Verdict nearest_; ///< The closest that it has come to holding.
    std::pair<std::size_t, double> best_{0, -std::numeric_limits<double>::infinity()};
    bool watched_ = false; ///< Its subject was there at some time that it is about.
};

} // namespace populace

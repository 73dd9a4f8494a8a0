#pragma once

#include "scenario/expectation.h"
#include "sim/state.h"

// The expectations that are about minds and drives.

namespace populace {

inline bool isAboutMinds(Expectation::Predicate predicate) {
    return predicate >= Expectation::Predicate::Holds &&
           predicate <= Expectation::Predicate::InState;
}

/// Returns an error message if it names an item, a state or an intention that there is not.
std::string validateMindExpectation(const Expectation& wanted, const World& world,
                                    const State& state);

bool mindExpectationHolds(const Expectation& wanted, const State& state, Inhabitant one);

} // namespace populace

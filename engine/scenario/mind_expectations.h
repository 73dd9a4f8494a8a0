#pragma once

#include "scenario/expectation.h"
#include "sim/state.h"

// The expectations that are about minds.

namespace populace {

inline bool isAboutMinds(Expectation::Predicate predicate) {
    return predicate >= Expectation::Predicate::Holds &&
           predicate <= Expectation::Predicate::InState;
}

/// Returns an error message if it names an item or a state that the world does not have.
std::string validateMindExpectation(const Expectation& wanted, const World& world,
                                    const State& state);

bool mindExpectationHolds(const Expectation& wanted, const State& state, Inhabitant one);

} // namespace populace

#pragma once

#include "core/result.h"
#include "scenario/expectation.h"
#include "sim/state.h"

// The sentences about street life.

namespace populace {

bool isAboutStreetLife(Expectation::Predicate predicate);

/// Whether its object is a sink or an activity, and not an inhabitant.
bool isAboutStreetPlace(Expectation::Predicate predicate);

/// Says which name does not fit the sentence, or is empty.
std::string validateStreetExpectation(const Expectation& expectation, const State& state);

/// Whether an inhabitant meets it at this tick. One who has just left still counts.
bool streetExpectationHolds(const Expectation& expectation, const State& state, Inhabitant one,
                            std::span<const Inhabitant> others);

} // namespace populace

#pragma once

#include "scenario/expectation.h"
#include "sim/state.h"

// The expectations that are about minds.

namespace populace {

inline bool isAboutMinds(Expectation::Deed deed) {
    return deed >= Expectation::Deed::Holds;
}

/// Says so if it names an item or a state that the world does not have.
std::string faultInMinding(const Expectation& wanted, const World& world, const State& state);

bool holdsOfMind(const Expectation& wanted, const State& state, Inhabitant one);

} // namespace populace

#pragma once

#include "sim/state.h"

namespace populace {

/// What an agent is doing, and then what holds it up, if anything.
std::string describeDoing(const State& state, Inhabitant agent);

/// Joins those that are not empty.
std::string sentences(std::initializer_list<std::string> all);

} // namespace populace

#pragma once

#include "sim/state.h"
#include "tick/survey.h"

namespace populace {

/// It asks the same senses and appraisals as the tick, and changes nothing.
Survey surveyOf(const State& state, const Sample& sample);

/// A memory's recollections, with what the agents of a state were written to feel.
std::vector<Survey::Grudge> grudgesOf(const State& state, const Memory& memory);

} // namespace populace

#pragma once

#include "sim/state.h"
#include "tick/survey.h"

namespace populace {

/// It asks the same senses and appraisals as the tick, and changes nothing.
Inspection inspect(const State& state, const InspectionQuery& query);

/// A memory's recollections, with what the agents of a state were written to feel.
std::vector<Inspection::AdaptedFeeling> adaptedFeelingsOf(const State& state, const Memory& memory);

} // namespace populace

#pragma once

#include "sim/state.h"
#include "tick/inspection.h"

namespace populace {

/// Gathers debug data with the same senses and appraisals as the tick. It changes nothing.
Inspection inspect(const State& state, const InspectionQuery& query);

/// A memory's recollections, each with the agent's authored feeling.
std::vector<Inspection::AdaptedFeeling> adaptedFeelingsOf(const State& state, const Memory& memory);

} // namespace populace

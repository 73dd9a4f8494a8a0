#pragma once

#include "core/result.h"
#include "sim/state.h"

namespace populace {

/// Says which rule decides what `agent` does about `other`, or which condition fails and by how
/// much. It asks the same functions as the next tick will. For an agent that has eyes, `other` may
/// also be a wall or a prop.
Result<Explanation> explain(const State& state, std::string_view agent, std::string_view other);

/// The one sentence of that on whether the feeling is set off. Empty if it is indifferent.
std::string describeVerdict(const State& state, Inhabitant agent, Inhabitant other);

} // namespace populace

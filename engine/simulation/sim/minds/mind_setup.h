#pragma once

#include "sim/state.h"

namespace populace {

struct MindAssignment {
    Inhabitant agent = nobody;
    std::string mind;
};

/// Compiles every mind of the world, and starts each assigned agent on its mind. The assignments
/// must be in agent order.
void loadMinds(State& state, const Project& project, std::span<const MindAssignment> assignments);

std::vector<MindAssignment> mindAssignmentsOf(const State& state);

} // namespace populace

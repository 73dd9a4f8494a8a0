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

/// For a newcomer in a slot. Both do nothing to an agent that has no mind.
void restartMind(State& state, Inhabitant agent);
/// For one who leaves. It drops what it holds.
void stopMind(State& state, Inhabitant agent);

std::vector<MindAssignment> mindAssignmentsOf(const State& state);

} // namespace populace

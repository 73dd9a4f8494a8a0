#pragma once

#include "sim/state.h"

namespace populace {

struct MindAssignment {
    Inhabitant agent = nobody;
    std::string mind;
};

/// Readies every mind of the world, and starts each pupil on its own. They come in order.
void loadMinds(State& state, const Project& project, std::span<const MindAssignment> assignments);

std::vector<MindAssignment> mindAssignmentsOf(const State& state);

} // namespace populace

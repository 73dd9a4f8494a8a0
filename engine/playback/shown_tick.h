#pragma once

#include "display/display_state.h"
#include "sim/simulation.h"

namespace populace {

/// One tick as a film or an export shows it. It refers to the simulation, and is valid until that
/// moves on.
struct ShownTick {
    explicit ShownTick(const Simulation& simulation);

    const Roster& roster() const { return fixedRoster ? *fixedRoster : state->roster; }
    /// It is valid as long as this is.
    DisplayState display() const;

    const State* state;
    Frame frame;
    std::optional<Roster> fixedRoster; ///< In place of the state's, if fixes have changed it.
    /// The ids of those who were bumped in this tick, and the changes of their velocities.
    std::vector<std::pair<std::string, Vec2>> shoves;
};

} // namespace populace

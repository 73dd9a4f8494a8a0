#pragma once

#include "sim/state.h"

// What the editor and Why are told about animats.

namespace populace {

/// Nothing unless an animat of this id is in the world.
std::optional<AnimatReport> reportAnimat(const State& state, std::string_view id);

/// Why it has its intention. Empty for an agent that neither drives nor eyes steer.
std::string explainDrives(const State& state, Inhabitant agent);

/// What the retinas of an agent that has eyes make of another inhabitant.
std::string explainRetinalSight(const State& state, Inhabitant agent, Inhabitant other);

/// The same for a wall or a prop. Nothing if the agent has no eyes, or the world has no such thing.
std::optional<Explanation> explainSightOfProp(const State& state, Inhabitant agent,
                                              std::string_view id);

} // namespace populace

#pragma once

#include "sim/state.h"

namespace populace {

/// The plugin records of one agent that has any.
struct AnimatTraits {
    Inhabitant agent = nobody;
    Record motor;
    Record eyes;
    Record drives;
};

/// Makes the animats of a state that has all its agents, its scenery and its forces.
void loadAnimats(State& state, const Project& project, std::span<const AnimatTraits> traits);

/// An agent that is an animat forgets everything, and its body is at rest. Others forget it.
void restartAnimat(State& state, Inhabitant agent);

/// Carries the animats and the food over an edit. `newIndices` has `nobody` for who is gone.
void transferAnimats(const State& from, State& to, std::span<const Inhabitant> newIndices);

} // namespace populace

#pragma once

#include "sim/state.h"
#include "world/project.h"

// Fills `State::clips`, through the program's `MotionMeter`.

namespace populace {

/// The most who may share one capture.
constexpr std::size_t maxEnsemble = 8;

/// The length of its legs against the stock body's.
float strideScaleOf(const Profile& profile, const Clips& clips);

/// Loads each clip's length and speed.
void loadClips(State& state, const Project& project);

/// Once the agents and their minds are there: loads the root paths of the clips that they perform,
/// and puts partners on their marks. `partners` has each agent that names one, with that one's id.
void loadPerformances(State& state, const Project& project,
                      std::span<const std::pair<Inhabitant, std::string>> partners);

/// Warns of each take that is left out of an agent's locomotion, and of a set that is left empty.
void checkLocomotionSets(State& state, const Project& project);

} // namespace populace

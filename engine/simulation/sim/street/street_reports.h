#pragma once

#include "sim/state.h"

// What street life adds to frames, traces and Why.

namespace populace {

/// The id that companions share, or those in one circle of talkers. Empty for one who is alone.
std::string groupIdOf(const State& state, Inhabitant one);

/// Empty unless it is on an errand to an activity.
std::string_view activityIdOf(const State& state, Inhabitant one);

/// The name that a trace file uses. It is empty for one who is on no errand.
std::string_view stageNameOf(const State& state, Inhabitant one);

bool isTalking(const State& state, Inhabitant one);

/// Adds the seats and the clips of activities. `activities` stays sorted.
void addErrandActivities(std::vector<AgentActivity>& activities, const State& state);

/// For Why: what it is doing and waiting for, where it is bound, and with whom. It may be empty.
std::string explainStreetLife(const State& state, Inhabitant agent);

} // namespace populace

#pragma once

#include "sim/state.h"

// What minds and interactive props add to a frame.

namespace populace {

Gesture gestureOf(const State& state, Inhabitant agent);
/// The id of the clip that its mind or its activity plays, or empty.
std::string_view playedClipOf(const State& state, Inhabitant agent);
std::vector<AgentActivity> activitiesOf(const State& state);
std::vector<PropPose> propPosesOf(const State& state);

} // namespace populace

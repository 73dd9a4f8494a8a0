#pragma once

#include "sim/state.h"

// What a frame shows of minds and things.

namespace populace {

Gesture gestureOf(const State& state, Inhabitant agent);
std::vector<AgentActivity> activitiesOf(const State& state);
std::vector<PropPose> propPosesOf(const State& state);

} // namespace populace

#pragma once

#include "sim/crowd.h"

// How walkers get past each other where steering alone would jam: they take turns at bottlenecks,
// make way, go round those who will not, and gather at a shared goal.

namespace populace {

/// Decisions are made once in this many ticks, and hold until the next time.
constexpr Tick trafficRoundTicks = 5;

/// Goals this near to each other are one.
constexpr float sameGoal = 0.3F;

/// Call it once the intents follow their paths. It makes the decisions if they are due, and changes
/// the intents of those who wait, make way or have gathered.
void directTraffic(State& state, const Crowd& crowd, Intents& intents, std::vector<Event>& events);

/// Whether an agent has come as near to a goal as those who rest there let it.
inline bool hasGatheredAt(const State& state, Inhabitant agent, const Vec3& goal) {
    const Traffic& traffic = state.traffic[agent];
    return traffic.status == Traffic::Status::Gathered &&
           lengthSquared(traffic.target - onGround(goal)) < square(sameGoal);
}

/// For Why: whom an agent waits for, and why. Empty if nobody holds it up.
std::string explainTraffic(const State& state, Inhabitant agent);

} // namespace populace

#pragma once

#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "world/project.h"

namespace populace {

/// Every place to sit, on the props of a state that has its scenery.
std::vector<Spot> seatsOf(const State& state, const World& world);

/// Lists the world's seats, and resolves its activities. Call it once the scenery is loaded.
void loadActivities(State& state, const Project& project);

/// Lays out each activity's spots. Call it once the agents are there.
void layOutActivities(State& state);

/// The first `maxActivityOptions` of the options whose activity exists.
std::vector<ActivityRule> activityRulesOf(const Street& street,
                                          std::span<const ActivityOption> options);

} // namespace populace

#pragma once

#include "core/result.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"

namespace populace {

/// Resolves the sinks, sources and walkways, and sizes their pools. It fails if `residents` and the
/// slots would pass the limit on agents. Call it after `loadActivities`.
Status planStreams(State& state, const World& world, std::size_t residents);

/// Adds every pool's slots to the state, each by a call of `add` with a typical member. Its id
/// stays in the roster until the slot is first taken.
void addSlots(State& state, const std::function<void(const AgentSpawn&, const Agent&)>& add);

/// Makes every slot free.
void freeSlots(State& state);

} // namespace populace

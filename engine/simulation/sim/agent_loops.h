#pragma once

#include "sim/parallel.h"
#include "sim/state.h"

// Loops over the agents that are in the world. They pass over the free slots.

namespace populace {

/// Calls `work` in order, with runs of indices.
void forEachAgentRun(const State& state, const std::function<void(SlotRange)>& work);

/// The same in parallel.
void parallelForAgentRuns(const State& state, const std::function<void(SlotRange)>& work);

void forEachAgent(const State& state, const auto& work) {
    forEachAgentRun(state, [&](SlotRange run) {
        for (Inhabitant agent = run.begin; agent < run.end; ++agent) {
            work(agent);
        }
    });
}

void parallelForAgents(const State& state, const auto& work) {
    parallelForAgentRuns(state, [&](SlotRange run) {
        for (Inhabitant agent = run.begin; agent < run.end; ++agent) {
            work(agent);
        }
    });
}

} // namespace populace

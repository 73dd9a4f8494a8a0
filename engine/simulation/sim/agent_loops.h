#pragma once

#include "sim/parallel.h"
#include "sim/state.h"

#include <mutex>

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

/// The agents, and then the visitors who are present.
void forEachPresent(const State& state, const auto& work) {
    forEachAgent(state, work);
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (state.isPresent(visitor)) {
            work(visitor);
        }
    }
}

void parallelForAgents(const State& state, const auto& work) {
    parallelForAgentRuns(state, [&](SlotRange run) {
        for (Inhabitant agent = run.begin; agent < run.end; ++agent) {
            work(agent);
        }
    });
}

/// The agents for whom `test` holds, in order. It is called in parallel, once for each.
std::vector<Inhabitant> selectAgents(const State& state, const auto& test) {
    std::vector<Inhabitant> selected;
    std::mutex mutex;
    parallelForAgents(state, [&](Inhabitant agent) {
        if (test(agent)) {
            const std::scoped_lock lock(mutex);
            selected.push_back(agent);
        }
    });
    std::ranges::sort(selected);
    return selected;
}

} // namespace populace

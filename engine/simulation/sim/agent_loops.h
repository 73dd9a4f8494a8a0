#pragma once

#include "sim/parallel.h"
#include "sim/state.h"

#include <mutex>

// Loops over the agents that are in the world. They pass over the free slots.

namespace populace {

constexpr std::uint32_t agentBatchSize = 2048; ///< At most.
using BatchWork = std::function<void(std::span<const Inhabitant>)>;

/// Calls `work` in order, with batches of agents.
void forEachAgentBatch(const State& state, const BatchWork& work);

/// The same in parallel.
void parallelForAgentBatches(const State& state, const BatchWork& work);

void forEachAgent(const State& state, const auto& work) {
    forEachAgentBatch(state, [&](std::span<const Inhabitant> batch) {
        for (const Inhabitant agent : batch) {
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
    parallelForAgentBatches(state, [&](std::span<const Inhabitant> batch) {
        for (const Inhabitant agent : batch) {
            work(agent);
        }
    });
}

/// The same for those who pass a cheap test. They are listed first, with no branch to mispredict.
void parallelForAgentsWhere(const State& state, const auto& test, const auto& work) {
    parallelForAgentBatches(state, [&](std::span<const Inhabitant> batch) {
        std::array<Inhabitant, agentBatchSize> passed;
        std::size_t count = 0;
        for (const Inhabitant agent : batch) {
            passed[count] = agent;
            count += test(agent) ? 1U : 0U;
        }
        for (const Inhabitant agent : std::span(passed).first(count)) {
            work(agent);
        }
    });
}

/// The agents for whom `test` holds, in order. It is called in parallel, once for each.
std::vector<Inhabitant> selectAgents(const State& state, const auto& test) {
    std::vector<Inhabitant> selected;
    std::mutex mutex;
    parallelForAgentBatches(state, [&](std::span<const Inhabitant> batch) {
        std::vector<Inhabitant> passed;
        std::ranges::copy_if(batch, std::back_inserter(passed), test);
        const std::scoped_lock lock(mutex);
        selected.insert(selected.end(), passed.begin(), passed.end());
    });
    if (!std::ranges::is_sorted(selected)) { // On one thread it already is.
        std::ranges::sort(selected);
    }
    return selected;
}

/// The same, followed by the visitors who are present and for whom it holds.
std::vector<Inhabitant> selectPresent(const State& state, const auto& test) {
    std::vector<Inhabitant> selected = selectAgents(state, test);
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (state.isPresent(visitor) && test(visitor)) {
            selected.push_back(visitor);
        }
    }
    return selected;
}

} // namespace populace

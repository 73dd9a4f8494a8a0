#pragma once

#include "tick/time.h"

#include <benchmark/benchmark.h>

namespace populace::bench {

/// Every crowd walks for a second, and is then timed for ten. An iteration is one tick.
constexpr Tick warmUp = ticksPerSecond;
constexpr Tick measured = 10 * ticksPerSecond;

inline void usualRun(benchmark::internal::Benchmark* run) {
    run->Iterations(measured)->UseRealTime()->Unit(benchmark::kMillisecond);
}

inline void reportAgentStep(benchmark::State& run, std::size_t agents) {
    using benchmark::Counter;
    run.counters["agent_step"] = {static_cast<double>(agents),
                                  Counter::kIsIterationInvariantRate | Counter::kInvert};
}

} // namespace populace::bench

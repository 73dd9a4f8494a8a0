// What bodies under short-range fields cost, by their number. docs/forces.md has the figures.

#include "support/forces.h"

#include <benchmark/benchmark.h>

namespace populace::bench {
namespace {

/// One ball to the square metre, each thrown its own way, with every other one a north pole.
std::string tableOf(std::int64_t count, std::string_view fields) {
    const auto side = static_cast<std::int64_t>(std::ceil(std::sqrt(count)));
    std::string world = fmt::format("ground: {{size: [{0}, {0}]}}\nprops:\n", side + 2);
    for (std::int64_t i = 0; i < count; ++i) {
        const std::int64_t row = i / side;
        const Vec2 place = Vec2(i % side, row) - static_cast<float>(side) / 2;
        const Vec2 way = 2.F * direction(Random(static_cast<std::uint64_t>(i)).between(-pi, pi));
        world += test::ball(fmt::format("b{:05}", i), atHeight(place, 0),
                            fmt::format("pole={};reach=1;launch x={}, z={};{}",
                                        i % 2 == 0 ? 0.2 : -0.2, way.x, way.y, fields));
    }
    return world;
}

void bodies(benchmark::State& run, std::string_view fields) {
    test::Scene scene(tableOf(run.range(), fields));
    scene.play(1);
    for ([[maybe_unused]] auto iteration : run) {
        scene.play(tickSeconds);
    }
    using benchmark::Counter;
    run.counters["body_tick"] = {static_cast<double>(run.range()),
                                 Counter::kIsIterationInvariantRate | Counter::kInvert};
}

void sizes(benchmark::internal::Benchmark* run) {
    run->Arg(100)->Arg(1000)->Arg(3000)->Arg(10'000);
    run->Iterations(ticksPerSecond)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(bodies, magnets, "use magnet")->Apply(sizes);
BENCHMARK_CAPTURE(bodies, rolling, "use magnet;use body")->Apply(sizes);

} // namespace
} // namespace populace::bench

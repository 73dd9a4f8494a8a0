// What a tick costs, and where. docs/performance.md has the figures.

#include "bench/measure.h"
#include "bench/tiled_world.h"
#include "sim/kernels/instruction_set.h"
#include "support/crowds.h"
#include "support/files.h"

#include <chrono>
#include <fmt/core.h>

namespace populace::bench {
namespace {

using test::CrowdSetup;

/// The plaza with everything on: senses, flocking, and a feeling for visitors.
CrowdSetup livingPlaza(int count) {
    CrowdSetup setup = test::plaza(count, Random(1));
    setup.traits = "flock: {calm: 0.1}, feelings: [{toward: avatars, value: like}]";
    return setup;
}

/// Walls 6 m long, on the lines between the plaza's places. Nearly every way has one across it.
CrowdSetup town() {
    CrowdSetup setup = livingPlaza(10'000);
    for (int i = 0; i < 500; ++i) {
        const Vec2 middle(8 * (i % 25) - 97, 10 * (i / 25) - 95);
        const Vec2 half = Random(2)[i].unit() < 0.5F ? Vec2(3, 0) : Vec2(0, 3);
        setup.walls.emplace_back(middle - half, middle + half);
    }
    return setup;
}

/// A third of the town on each of three floors, as densely. One in every `stride` is bound for a
/// floor that is drawn by lot, by ten flights of stairs between each two.
CrowdSetup threeFloors(std::size_t stride) {
    constexpr int each = 3334;
    CrowdSetup setup = livingPlaza(each);
    setup.storeys = {0, 3, 6};
    for (int i = 0; i < 168; ++i) {
        const Vec2 middle(8 * (i % 14) - 53, 10 * (i / 14) - 55);
        const Vec2 half = Random(2)[i].unit() < 0.5F ? Vec2(3, 0) : Vec2(0, 3);
        setup.walls.emplace_back(middle - half, middle + half);
    }
    setup.props = "props:\n";
    for (const int side : {-1, 1}) {
        const int base = side < 0 ? 0 : 3;
        // The upper flights stand on the first floor, beyond the edge of the second.
        setup.props +=
            fmt::format("- {{id: floor{0}, position: [0, {1}, {2}], size: [120, 0.2, {3}]}}\n",
                        base, base + 2.8, side < 0 ? 5 : 0, side < 0 ? 130 : 120);
        for (int i = 0; i < 10; ++i) {
            setup.props += fmt::format(
                "- {{id: stairs{}-{}, shape: stairs, position: [{}, {}, {}], heading: {}, "
                "size: [3, 3, 5]}}\n",
                base, i, 12 * i - 54, base, side * 62.5, side < 0 ? 0 : 180);
        }
    }
    std::vector<test::Journey> trips;
    for (const float floor : setup.storeys) {
        for (const test::Journey& trip : test::plaza(each, Random(trips.size())).trips) {
            const float drawn =
                setup.storeys[Random(3)[trips.size()].bits() % setup.storeys.size()];
            trips.push_back(
                {trip.start, trip.goal, {floor, trips.size() % stride == 0 ? drawn : floor}});
        }
    }
    setup.trips = trips;
    return setup;
}

CrowdSetup withLongCone(CrowdSetup setup) {
    setup.others = "- {id: hawk, species: folk, position: [1, 0, -104], vision: {distance: 500}}\n";
    return setup;
}

/// Half of the plaza's people stand shoulder to shoulder beside it, and all press to their middle.
CrowdSetup packed() {
    constexpr int count = 5000;
    constexpr int side = 71;
    const Vec2 middle(110, 0);
    CrowdSetup setup = livingPlaza(count);
    setup.ground = 300;
    for (int i = 0; i < count; ++i) {
        setup.trips.push_back(
            {middle + 0.61F * Vec2(i % side - side / 2, i / side - side / 2), middle});
    }
    return setup;
}

/// Ten streams as dense as the plaza, 100 s long. Half of their 100 people a second have company.
Project street() {
    std::string sources = "sources:\n";
    std::string sinks = "sinks:\n";
    for (int i = 0; i < 10; ++i) {
        const int x = 30 * i - 135;
        sources += fmt::format("- {{id: in{0}, species: folk, position: [{1}, 0, -68], size: [30, "
                               "4], rate: 10, to: [out{0}], in_groups: 0.5, filled: true}}\n",
                               i, x);
        sinks += fmt::format("- {{id: out{}, position: [{}, 0, 68], size: [30, 4]}}\n", i, x);
    }
    return test::projectOf("ground: {size: [320, 160]}\n"
                           "species: [{id: folk, motion: {max_speed: 1.4}, flock: {calm: 0.1},"
                           " feelings: [{toward: avatars, value: like}]}]\n" +
                           sources + sinks);
}

/// Enough stations, side by side, to hold 10,000 once their sources have run for a while.
Project stations() {
    return tiledWorld(test::sourceFile("projects/station/world.yaml"), 60, 8);
}

/// They start 2 m apart.
Project millionWanderers() {
    return test::projectOf("ground: {size: [2000, 2000]}\n"
                           "species: [{id: folk}]\n"
                           "populations: [{id: all, species: folk, size: [1990, 1990], "
                           "count: 1000000}]\n");
}

/// What ticks read and write for each agent. The roster's names and looks are not part of it.
double stateBytes(const State& state) {
    const auto bytes = [](const auto&... arrays) {
        return ((arrays.size() * sizeof(arrays[0])) + ...);
    };
    return static_cast<double>(bytes(state.identities, state.bodyLimits, state.senses,
                                     state.routines, state.kinematics, state.routineProgress,
                                     state.reactions, state.traffic, state.flockSteering,
                                     state.avoidancePlans, state.paths, state.routePoints,
                                     state.socialProfiles, state.contacts)) /
           state.agents;
}

/// A world with four visitors who walk, after its first seconds.
test::Scene warmedUp(const Project& project, int threads, Tick ticks) {
    test::Scene scene(project, {}, threads);
    for (int i = 0; i < 4; ++i) {
        const std::string id = fmt::format("v{}", i);
        scene.enter(id, Vec2(20 * i - 29, -11), 0);
        scene.steer(id, {0, 1}, 0);
    }
    scene.play(secondsAt(ticks));
    return scene;
}

void measureScene(benchmark::State& run, test::Scene scene) {
    std::map<std::string_view, double> seconds;
    while (run.KeepRunning()) {
        scene.play(secondsAt(1));
        for (const PhaseTime& phase : scene.simulation().phaseTimes()) {
            seconds[phase.name] += phase.seconds;
        }
    }
    const auto agents = static_cast<Inhabitant>(scene.present().size());
    run.counters["agents"] = agents;
    reportAgentStep(run, agents);
    for (const auto& [name, sum] : seconds) {
        run.counters[fmt::format("ns_{}", name)] =
            std::round(sum * 1e9 / static_cast<double>(run.iterations()) / agents);
    }
    run.counters["bytes"] = std::round(stateBytes(scene.state()));
    run.SetLabel(std::string(instructionSet()));
}

void measure(benchmark::State& run, const CrowdSetup& setup, int threads = 1,
             const char* cap = "") {
    if (!capInstructionSet(cap)) {
        run.SkipWithError("there is no such instruction set");
    }
    measureScene(run, warmedUp(setup.project(), threads, warmUp));
}

void measureProject(benchmark::State& run, Project (*make)(), int threads, Tick ticks) {
    static_cast<void>(capInstructionSet(""));
    measureScene(run, warmedUp(make(), threads, ticks));
}

/// The slowest tick against the median. Each iteration plays the same ticks, and the least time of
/// each tick counts, which leaves out the machine's own pauses.
void measureSlowestTick(benchmark::State& run, Project (*make)(), Tick ticks) {
    static_cast<void>(capInstructionSet(""));
    const Project project = make();
    std::vector<std::chrono::duration<double, std::milli>> least(measured, std::chrono::hours(1));
    while (run.KeepRunning()) {
        test::Scene scene = warmedUp(project, 1, ticks);
        for (auto& time : least) {
            const auto start = std::chrono::steady_clock::now();
            scene.play(secondsAt(1));
            time = std::min<std::remove_reference_t<decltype(time)>>(
                time, std::chrono::steady_clock::now() - start);
        }
    }
    std::ranges::sort(least);
    run.counters["median_ms"] = least[least.size() / 2].count();
    run.counters["slowest_over_median"] = least.back() / least[least.size() / 2];
}

Project townProject() {
    return town().project();
}

constexpr Tick settled = 15 * ticksPerSecond;

BENCHMARK_CAPTURE(measure, plaza, livingPlaza(10'000))->Name("plaza/10000")->Apply(usualRun);
BENCHMARK_CAPTURE(measure, avx2, livingPlaza(10'000), 1, "avx2")
    ->Name("capped/avx2")
    ->Apply(usualRun);
BENCHMARK_CAPTURE(measure, sse4, livingPlaza(10'000), 1, "sse4")
    ->Name("capped/sse4")
    ->Apply(usualRun);
BENCHMARK_CAPTURE(measure, large, livingPlaza(100'000))->Name("plaza/100000")->Apply(usualRun);
BENCHMARK_CAPTURE(measure, shared, livingPlaza(100'000), 2)
    ->Name("two_threads/100000")
    ->Apply(usualRun);
BENCHMARK_CAPTURE(measureProject, street, street, 1, warmUp)->Name("street")->Apply(usualRun);
BENCHMARK_CAPTURE(measureProject, stations, stations, 1, settled)->Name("station")->Apply(usualRun);
BENCHMARK_CAPTURE(measureProject, million, millionWanderers, 2, warmUp)
    ->Name("million")
    ->Apply(usualRun)
    ->Iterations(2 * ticksPerSecond);
BENCHMARK_CAPTURE(measureSlowestTick, town, townProject, warmUp)
    ->Name("slowest/town")
    ->Iterations(3);
BENCHMARK_CAPTURE(measureSlowestTick, stations, stations, settled)
    ->Name("slowest/station")
    ->Iterations(3);
BENCHMARK_CAPTURE(measure, town, town())->Name("town")->Apply(usualRun);
BENCHMARK_CAPTURE(measure, floors, threeFloors(1))->Name("three_floors/any_floor")->Apply(usualRun);
BENCHMARK_CAPTURE(measure, mostly, threeFloors(10))
    ->Name("three_floors/mostly_own")
    ->Apply(usualRun);
BENCHMARK_CAPTURE(measure, cone, withLongCone(livingPlaza(10'000)))
    ->Name("long_cone/plaza")
    ->Apply(usualRun);
BENCHMARK_CAPTURE(measure, walled, withLongCone(town()))->Name("long_cone/town")->Apply(usualRun);
BENCHMARK_CAPTURE(measure, packed, packed())->Name("packed")->Apply(usualRun);

} // namespace
} // namespace populace::bench

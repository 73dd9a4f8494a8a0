// A tick of the aquarium, with its school enlarged. docs/performance.md has the figures.

#include "bench/measure.h"
#include "sdk/plugins.h"
#include "storage/project_files.h"
#include "support/files.h"
#include "support/worlds.h"

namespace populace::bench {
namespace {

void measureFish(benchmark::State& run) {
    constexpr int otherFish = 7;
    Project project =
        *loadProject(test::sourceFile("projects/aquarium"), test::plugins().catalogue());
    const Handle school = *project.world.handleOf("school");
    Record record = *project.world.find(school);
    record.set("count", static_cast<double>(run.range(0) - otherFish));
    record.set("position", glm::dvec3(0, 1.2, -1.2));
    record.set("size", glm::dvec2(11, 3));
    project.world.exchange(school, std::make_shared<const Record>(std::move(record)));

    test::Scene scene(project);
    scene.play(secondsAt(warmUp));
    std::map<std::string_view, double> seconds;
    while (run.KeepRunning()) {
        scene.play(secondsAt(1));
        for (const PhaseTime& phase : scene.simulation().phaseTimes()) {
            seconds[phase.name] += phase.seconds;
        }
    }
    run.counters["fish"] = static_cast<double>(scene.state().animats.all.size());
    run.counters["ms_eyes"] = seconds["eyes and drives"] * 1e3 / measured;
    run.counters["ms_muscles"] = seconds["muscles"] * 1e3 / measured;
}

BENCHMARK(measureFish)->Name("aquarium")->Arg(100)->Arg(200)->Apply(usualRun);

} // namespace
} // namespace populace::bench

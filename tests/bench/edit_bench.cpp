#include "asset/shapes.h"
#include "document/edit_target.h"
#include "scene/graphics.h"
#include "shell/main_window.h"
#include "storage/project_files.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/worlds.h"

#include <QApplication>
#include <benchmark/benchmark.h>
#include <fmt/core.h>

// What the editor's work costs in a small world and in a large one, with its real panels open.

using namespace populace;

namespace {

/// Every agent has its own entry, two metres from the next.
std::string worldOf(std::int64_t agents) {
    const auto side = static_cast<std::int64_t>(std::ceil(std::sqrt(agents)));
    std::string text =
        fmt::format("populace: 1\nground: {{size: [{0}, {0}]}}\nspecies: [{{id: folk}}]\nagents:\n",
                    2 * side + 8);
    for (std::int64_t i = 0; i < agents; ++i) {
        text += fmt::format("  - {{id: a{}, species: folk, position: [{}, 0, {}]}}\n", i,
                            2 * (i % side) - side, 2 * (i / side) - side);
    }
    return text;
}

void opening(benchmark::State& run) {
    const std::string text = worldOf(run.range());
    Document document(test::plugins());
    for ([[maybe_unused]] auto round : run) {
        document.replace(*parseWorld(text, test::plugins().catalogue()));
    }
    run.counters["per_agent"] = {static_cast<double>(run.range()),
                                 benchmark::Counter::kIsIterationInvariantRate |
                                     benchmark::Counter::kInvert};
}

/// Up to the point where every panel is up to date. Drawing the scene is `picture_bench`'s.
void selectEditAndUndo(benchmark::State& run) {
    MainWindow window(test::plugins(), true);
    Document& document = window.document();
    window.open(*parseWorld(worldOf(run.range()), test::plugins().catalogue()), {});
    window.viewport().setUpdatesEnabled(false);
    window.show();
    while (!document.layoutUpdater().upToDate()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    std::int64_t agent = 0;
    for ([[maybe_unused]] auto round : run) {
        agent = (agent + 7919) % run.range();
        document.select(selectionOf(document.world(), "a" + std::to_string(agent)).value());
        QApplication::processEvents();
        document.commit(setValue(document.world(), document.selections(), {"motion", "max_speed"},
                                 2.0, "Change"));
        QApplication::processEvents();
        document.undo();
        QApplication::processEvents();
    }
}

/// One crate among the 500,000 triangles of a level, up to the scene that would be drawn.
void movingAPropInALevel(benchmark::State& run) {
    Asset level;
    for (int i = 0; level.mesh.triangles.size() < 500'000; ++i) {
        const glm::ivec3 cell(i % 120, i / 14'400, i / 120 % 120);
        append(level.mesh, box(Vec3(cell) * Vec3(0.6F, 3, 0.6F), {0.5F, 0.2F, 0.5F}, {}));
    }
    Project project = *parseWorld(R"(populace: 1
ground: {size: [160, 160]}
models: [{id: m, file: m.asset}]
props: [{id: level, shape: model, model: m}, {id: crate}]
populations: [{id: crowd, position: [-20, 0, 0]}]
)",
                                  test::plugins().catalogue());
    project.assets["m"] = std::make_shared<const Asset>(std::move(level));
    MainWindow window(test::plugins(), true);
    Document& document = window.document();
    window.open(std::move(project), {});
    window.viewport().setUpdatesEnabled(false);
    window.show();
    while (!document.layoutUpdater().upToDate()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    window.bench().sceneSync.sceneRenderer();
    document.select(selectionOf(document.world(), "crate").value());
    for ([[maybe_unused]] auto round : run) {
        document.commit(SelectionTransform(document, document.selections())
                            .transformed(document.world(), {Vec3(0.5F, 0, 0.5F)}));
        QApplication::processEvents();
        window.bench().sceneSync.sceneRenderer();
    }
}

/// From Play to the first frame of the running square.
void playStarts(benchmark::State& run) {
    MainWindow window(test::plugins(), true);
    window.open(*loadProject(test::sourceFile("projects/square"), test::plugins().catalogue()), {});
    window.resize(1366, 768);
    window.show();
    for ([[maybe_unused]] auto round : run) {
        run.PauseTiming();
        window.bench().playController.stop();
        window.viewport().grab();
        QApplication::processEvents();
        run.ResumeTiming();
        window.play();
        while (!window.bench().playController.isRunning()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        window.viewport().grab();
    }
}

BENCHMARK(playStarts)->Iterations(1)->Repetitions(5)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(movingAPropInALevel)->Iterations(20)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(opening)->RangeMultiplier(10)->Range(1000, 100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(selectEditAndUndo)
    ->Arg(1000)
    ->Arg(100'000)
    ->Iterations(40)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace

int main(int argc, char** argv) {
    prepareGraphics();
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}

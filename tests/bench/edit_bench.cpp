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

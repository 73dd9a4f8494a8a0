// What a frame of 1280 × 720 costs. It needs a display. docs/performance.md has the figures.

#include "play/adaptive_quality.h"
#include "play/scene_renderer.h"
#include "play/viewpoints.h"
#include "scene/graphics.h"
#include "schema/lookup.h"
#include "storage/project_files.h"
#include "support/crowds.h"
#include "support/files.h"
#include "world/lamp.h"
#include "world/operations.h"

#include <QGuiApplication>

#include <benchmark/benchmark.h>

#include <chrono>

namespace populace::bench {
namespace {

constexpr QSize pixels(1280, 720);

double secondsFor(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The same calls with nothing for them to draw, which leaves what Qt 3D itself costs. The copy of
/// the pixels back to Qt is left out.
RenderScene hollowed(RenderScene picture,
                     std::map<const RenderMesh*, std::shared_ptr<const RenderMesh>>& hollow) {
    for (InstanceBatch& instanceBatch : picture.batches) {
        auto& stub = hollow[instanceBatch.mesh.get()];
        stub = stub ? stub
                    : std::make_shared<const RenderMesh>(RenderMesh{instanceBatch.mesh->surface,
                                                                    {{}},
                                                                    {{0, 0, 0}},
                                                                    instanceBatch.mesh->image,
                                                                    instanceBatch.mesh->twoSided});
        instanceBatch.mesh = stub;
        instanceBatch.visible.resize(std::min<std::size_t>(instanceBatch.visible.size(), 1));
        instanceBatch.shadowCasters.resize(
            std::min<std::size_t>(instanceBatch.shadowCasters.size(), 1));
    }
    return picture;
}

void measure(benchmark::State& run, const Project& project, Camera camera, const Quality& quality) {
    test::Scene scene(project);
    scene.play(2);
    camera.viewportSize = Vec2(pixels.width(), pixels.height());
    SceneRenderer sceneRenderer;
    Animator animator;
    sceneRenderer.setAssets(project);
    sceneRenderer.setScenery(project, scene.state());
    RenderScene picture;
    const auto stage = [&] {
        const Frame frame = frameOf(scene.state());
        picture =
            sceneRenderer.buildScene({scene.state().roster, frame.figures, secondsAt(frame.tick)},
                                     animator, camera, quality);
    };
    stage();
    sceneRenderer.draw(picture, pixels);

    double ours = 0;
    while (run.KeepRunning()) {
        scene.play(secondsAt(1));
        const double staging = secondsFor(stage);
        run.SetIterationTime(staging + secondsFor([&] { sceneRenderer.draw(picture, pixels); }));
        ours += staging;
    }
    double triangles = 0;
    for (const InstanceBatch& instanceBatch : picture.batches) {
        triangles += static_cast<double>(
            instanceBatch.mesh->triangles.size() *
            (instanceBatch.visible.size() + instanceBatch.shadowCasters.size()));
    }
    run.counters["triangles"] = triangles;
    run.counters["ms_ours"] = 1000 * ours / static_cast<double>(run.iterations());

    std::map<const RenderMesh*, std::shared_ptr<const RenderMesh>> stubs;
    Renderer bare;
    const RenderScene nothing = hollowed(picture, stubs);
    bare.draw(nothing, {16, 9});
    constexpr int repeats = 20;
    run.counters["ms_qt3d"] = 1000.0 / repeats * secondsFor([&] {
                                  for (int i = 0; i < repeats; ++i) {
                                      bare.draw(nothing, {16, 9});
                                  }
                              });
}

void crowd(benchmark::State& run, float detail) {
    Quality quality = qualityLevels[mediumQuality];
    quality.lodScale = detail;
    // From above one corner, with all of the plaza in view.
    measure(run, test::plaza(10'000, Random(1)).project(),
            {.eye = {-112, 22, -112},
             .heading = pi / 4,
             .pitch = radians(-22),
             .halfAngle = radians(48),
             .focusDistance = 70},
            quality);
}

/// `lamps` more hang over it, in rows 3 m apart.
void square(benchmark::State& run, Look look, int lamps) {
    const Catalogue& catalogue = test::plugins().catalogue();
    Project project = *loadProject(test::sourceFile("projects/square"), catalogue);
    World& world = project.world;
    applyUnchecked(world, setValue(world, {}, {keyOf<&Settings::look>()},
                                   choiceKey<&Settings::look>(look), catalogue));
    for (int i = 0; i < lamps; ++i) {
        const glm::ivec3 place(i % 16 * 3 - 22, 3, i / 16 * 3 - 22);
        const Record lamp{
            {{idKey, "hung" + std::to_string(i)}, {keyOf<&Lamp::position>(), glm::dvec3(place)}}};
        applyUnchecked(world, addEntity(world, Kind::Lamp, lamp));
    }
    measure(run, project,
            {.eye = {0, 1.6F, -21},
             .pitch = radians(-6),
             .halfAngle = radians(40),
             .focusDistance = 16},
            qualityLevels.at(static_cast<std::size_t>(run.range())));
}

/// 2,000 walkers, seen from beside them. They are of a stock body, or of the character whose file
/// `POPULACE_BENCH_CHARACTER` names.
void walkers(benchmark::State& run, bool imported) {
    const std::string crowd = "ground: {size: [100, 100]}\npopulations: [{id: p, species: s, "
                              "count: 2000, size: [90, 90]}]\n";
    Project project = test::projectOf(
        crowd +
        (imported
             ? "characters: [{id: c, file: c.asset}]\nspecies: [{id: s, looks: {character: c}}]"
             : "species: [{id: s}]"));
    if (imported) {
        Plugins formats;
        formats.loadShipped("formats");
        const char* file = std::getenv("POPULACE_BENCH_CHARACTER");
        Result<Asset> character = file != nullptr ? formats.read(file) : Diagnostics();
        if (!character) {
            run.SkipWithError("set POPULACE_BENCH_CHARACTER to a character's file");
            return;
        }
        project.assets["c"] = std::make_shared<const Asset>(*std::move(character));
    }
    measure(
        run, project,
        {.eye = {0, 6, -52}, .pitch = radians(-14), .halfAngle = radians(40), .focusDistance = 24},
        qualityLevels[mediumQuality]);
}

void atEachQuality(benchmark::internal::Benchmark* runs) {
    runs->DenseRange(0, highQuality)
        ->Iterations(20)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(walkers, stock, false)
    ->Iterations(30)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(walkers, imported, true)
    ->Iterations(30)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowd, levels_of_detail, 1)
    ->Iterations(30)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowd, full_detail, 1e6F)
    ->Iterations(2)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(square, cartoon, Look::Cartoon, 0)->Apply(atEachQuality);
BENCHMARK_CAPTURE(square, realistic, Look::Realistic, 0)->Apply(atEachQuality);
BENCHMARK_CAPTURE(square, 256_lamps, Look::Realistic, 256)->Apply(atEachQuality);

} // namespace
} // namespace populace::bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    populace::prepareGraphics();
    const QGuiApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}

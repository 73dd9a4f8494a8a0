#include "bake/target_body.h"
#include "sdk/plugins.h"
#include "support/files.h"

#include <assimp/Importer.hpp>
#include <benchmark/benchmark.h>

// How fast motion capture is read, beside Assimp, and put on the stock body.

namespace populace::bench {
namespace {

std::filesystem::path capture() {
    return test::testModel("BVH/01_01.bvh");
}

Plugins readers() {
    Plugins plugins;
    plugins.loadShipped("formats_bvh");
    return plugins;
}

void readBvh(benchmark::State& run) {
    const Plugins plugins = readers();
    while (run.KeepRunning()) {
        if (!plugins.read(capture())) {
            run.SkipWithError("the clip cannot be read");
        }
    }
}

void readBvhWithAssimp(benchmark::State& run) {
    while (run.KeepRunning()) {
        // Its BVH reader keeps the last file's joints, so each reading needs a new importer.
        run.PauseTiming();
        Assimp::Importer importer;
        run.ResumeTiming();
        if (importer.ReadFile(capture().string(), 0) == nullptr) {
            run.SkipWithError(importer.GetErrorString());
        }
    }
}

/// The arguments are how many times the clip is repeated, and whether every frame is kept.
void fitToStockBody(benchmark::State& run) {
    const Result<Asset> source = readers().read(capture());
    if (!source) {
        run.SkipWithError("the clip cannot be read");
        return;
    }
    const Clip& once = source->clips.front();
    Clip clip{once.name, once.frameTime, once.joints};
    for (int copy = 0; copy < run.range(0); ++copy) {
        clip.poses.insert(clip.poses.end(), once.poses.begin(), once.poses.end());
    }
    const TargetBody body = stockTarget();
    const FitOptions options{run.range(1) != 0 ? FrameSampling::AsInSource
                                               : FrameSampling::Resampled};
    while (run.KeepRunning()) {
        if (!retargeted(source->rig, clip, body, options)) {
            run.SkipWithError("the clip cannot be fitted");
        }
    }
    run.counters["clip_seconds"] = {clip.seconds(), benchmark::Counter::kIsIterationInvariantRate};
}

BENCHMARK(readBvh)->Unit(benchmark::kMillisecond);
BENCHMARK(readBvhWithAssimp)->Unit(benchmark::kMillisecond);
BENCHMARK(fitToStockBody)->ArgsProduct({{1, 4, 16}, {0, 1}})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace populace::bench

#include "apps/cli/run_setup.h"

#include "bake/run_baker.h"
#include "core/interruption.h"
#include "sim/kernels/instruction_set.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace populace::cli {
namespace {

/// The share of an export's time that goes by before it begins to write.
constexpr double simulatingShare = 0.6;

Status checkHoldsTheExport(const Result<Writer>& writer, const ExportOptions& options) {
    if (writer && !writer->holdsWorlds && options.only.empty()) {
        return inFile(
            {error(fmt::format("{} holds one figure and no scenery; name one with --only, "
                               "or export to a .glb or .usda file",
                               writer->name))},
            options.out);
    }
    return {Done{}, writer.diagnostics()};
}

Result<FrameTimes> rangeOf(const ExportOptions& options, const Take& take) {
    if (!options.until && take.length() == 0) {
        return error("--seconds is required, to say when the run ends");
    }
    const double until = secondsAt(options.until ? ticksIn(*options.until) : take.length());
    if (options.from > until) {
        return error(fmt::format("--from is after the run's end, at {:.2f} s", until));
    }
    return FrameTimes{options.from, until, options.rate};
}

/// Refuses at once a run whose poses could not even be kept until they are written.
Status checkRoom(const FrameTimes& range, const ShownTick& start, const ExportOptions& options) {
    constexpr double leastPoseBytes = 8 * sizeof(Transform);
    const auto present = std::ranges::count_if(
        start.frame.figures, [](const Figure& figure) { return figure.mode != Mode::Absent; });
    const double needed = leastPoseBytes * (range.to - range.from) * ticksPerSecond *
                          static_cast<double>(options.only.empty() ? present : 1);
    std::error_code unknown;
    const auto free = static_cast<double>(
        std::filesystem::space(std::filesystem::absolute(options.out).parent_path(), unknown)
            .available);
    if (needed > free) {
        return inFile(
            {error(fmt::format("it needs over {:.1f} GB, and its disk has {:.1f} GB free; "
                               "export less with --from, --seconds or --only",
                               needed / 1e9, free / 1e9))},
            options.out);
    }
    return Done{};
}

Status recordRun(ShownRun& run, RunBaker& baker, const ExportOptions& options,
                 ProgressBar& progress) {
    std::shared_ptr<const Project> project = run.project();
    Diagnostics diagnostics;
    for (Tick tick = 1; tick <= baker.lastTick() && !hasErrors(diagnostics); ++tick) {
        if (wasInterrupted()) {
            return error("it was cancelled");
        }
        append(diagnostics, inFile(run.step().diagnostics(),
                                   options.visit.empty() ? options.world : options.visit));
        if (std::exchange(project, run.project()) != run.project()) {
            const Result<State> authored =
                instantiate(*project, behaviourPlugins(), {run.tick().state->settings.seed});
            if (!authored) {
                return inFile(authored.diagnostics(), options.world);
            }
            baker.setProject(*project, *authored, run.tick());
        }
        append(diagnostics, inFile(baker.recordTick(run.tick()).diagnostics(), options.out));
        progress.show("simulating", simulatingShare * tick / baker.lastTick());
    }
    append(diagnostics, inFile(run.unusedFixes(), options.world));
    return {Done{}, std::move(diagnostics)};
}

Status writeRun(RunBaker& baker, const Plugins& plugins, const ExportOptions& options,
                ProgressBar& progress) {
    const Result<BakedScene> scene = baker.scene();
    if (!scene) {
        return inFile(scene.diagnostics(), options.world);
    }
    const FigureStream figures = baker.figures();
    const auto bake = [&](std::size_t index) -> Result<BakedFigure> {
        if (wasInterrupted()) {
            return error("it was cancelled");
        }
        progress.show("writing",
                      glm::mix(simulatingShare, 1.0,
                               static_cast<double>(index) / static_cast<double>(figures.count)));
        return figures.bake(index);
    };
    return plugins.write(*scene, options.out, {figures.count, figures.poses, bake});
}

void printExport(const ExportOptions& options, const FrameTimes& range, std::size_t figures,
                 const State& state) {
    const double seconds = static_cast<double>(range.intervals()) / range.rate;
    if (options.json) {
        print({{"file", options.out},
               {"inhabitants", figures},
               {"frames", range.intervals() + 1},
               {"seconds", seconds},
               {"hash", fmt::format("{:016x}", hashOf(state))}});
    } else {
        fmt::print("{}: {} inhabitants, {:.2f} s in {} frames\n", options.out, figures, seconds,
                   range.intervals() + 1);
    }
}

} // namespace

ExitStatus exportRun(const ExportOptions& options) {
    const Plugins plugins = shippedPlugins("formats");
    if (!reportAndCheck(checkHoldsTheExport(plugins.writerFor(options.out), options))) {
        return UsageError;
    }
    const std::filesystem::path out = options.out;
    const char* cap = std::getenv("POPULACE_SIMD");
    if (!outputsAreSafe(options, {{out, out.extension()}}) ||
        !reportAndCheck(capInstructionSet(cap != nullptr ? cap : ""))) {
        return BadInput;
    }
    auto script = RunSource::load(options.world, options.visit, options.seed, behaviourPlugins());
    if (!reportAndCheck(script)) {
        return BadInput;
    }
    script->threads = options.threads;
    const Result<FrameTimes> range = rangeOf(options, script->take);
    if (!reportAndCheck(range)) {
        return UsageError;
    }
    deferInterruption();
    const auto started = ShownRun::start(
        *script, behaviourPlugins(), tickNotBefore(range->to) + 1,
        options.noFixes ? ShownRun::Fixes::Ignored : ShownRun::Fixes::Applied, wasInterrupted);
    if (!reportAndCheck(started)) {
        return BadInput;
    }
    ShownRun& run = **started;
    if (!reportAndCheck(checkRoom(*range, run.tick(), options))) {
        return BadInput;
    }
    RunBaker baker(*run.project(), run.tick(),
                   {*range, options.only, std::filesystem::absolute(out).parent_path()});
    ProgressBar progress(options.progress);
    for (const bool writes : {false, true}) {
        const Status done = writes ? writeRun(baker, plugins, options, progress)
                                   : recordRun(run, baker, options, progress);
        progress.clear();
        if (!reportAndCheck(done)) {
            return BadInput;
        }
    }
    printExport(options, *range, baker.figures().count, *run.tick().state);
    return Succeeded;
}

} // namespace populace::cli

#include "apps/cli/run_setup.h"

#include "sim/kernels/instruction_set.h"
#include "sim/setup/instantiate.h"
#include "storage/project_files.h"
#include "storage/side_files.h"

namespace populace::cli {

const Plugins& behaviourPlugins() {
    static const Plugins plugins = shippedPlugins("behaviour");
    return plugins;
}

bool outputsAreSafe(const PlayOptions& options, const std::vector<Output>& outputs) {
    return reportAndCheck(checkOutputs(outputs, {worldFileAt(options.world), options.visit}));
}

std::optional<PreparedRun> prepare(const PlayOptions& options) {
    const char* cap = std::getenv("POPULACE_SIMD");
    const auto visit = options.visit.empty() ? Result<Visit>(Visit{}) : loadVisit(options.visit);
    auto memory = options.memory.empty() ? Result<Memory>(Memory{}) : loadMemory(options.memory);
    if (!reportAndCheck(capInstructionSet(cap != nullptr ? cap : "")) || !reportAndCheck(visit) ||
        !reportAndCheck(memory)) {
        return std::nullopt;
    }
    const Plugins& plugins = behaviourPlugins();
    const StartOptions beginning{options.seed, *std::move(memory)};
    ProgressBar progress;
    progress.show("reading", 0);
    auto project = loadProject(options.world, plugins.catalogue());
    auto state = project ? instantiate(*project, plugins, beginning) : Diagnostics{};
    progress.clear();
    report(withoutKnownVisitors(project.diagnostics(), *visit));
    if (!reportAndCheck(state) ||
        !reportAndCheck(Status(Done{}, withLocations(state->forces.diagnostics, *project)))) {
        return std::nullopt;
    }
    report(withLocations(state->clips.warnings, *project));
    return PreparedRun{*std::move(project), beginning, *visit,
                       OfflineRun(Simulation(*std::move(state), options.threads), *visit,
                                  options.take.empty() ? Host::Records::No : Host::Records::Yes)};
}

std::optional<OfflineRun> prepareRun(const PlayOptions& options) {
    std::optional<PreparedRun> prepared = prepare(options);
    return prepared ? std::optional(std::move(prepared->run)) : std::nullopt;
}

bool play(OfflineRun& run, const PlayOptions& options,
          const std::function<Status(ProgressBar&)>& atEachTick,
          const std::function<bool()>& stops) {
    ProgressBar progress;
    const Tick last = ticksIn(options.seconds);
    for (Tick tick = 0; tick <= last && !(tick > 0 && stops && stops()); ++tick) {
        const Status played = run.playTo(tick);
        if (const Status status = played ? atEachTick(progress) : played; !status) {
            progress.clear();
            report(inFile(status.diagnostics(), played ? options.world : options.visit));
            return false;
        }
        progress.show("simulating", static_cast<double>(tick) / std::max(last, 1));
    }
    return true;
}

} // namespace populace::cli

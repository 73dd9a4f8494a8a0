#pragma once

#include "apps/cli/commands.h"
#include "apps/cli/console.h"
#include "session/offline_run.h"

#include <functional>

// What every command that simulates a world has in common. Each step reports what is wrong.

namespace populace::cli {

/// Everything that a run needs.
struct PreparedRun {
    Project project;
    StartOptions beginning;
    Visit visit;
    OfflineRun run;
};

/// The plugins that a run needs. They last as long as the program, since a state refers to them.
const Plugins& behaviourPlugins();

std::optional<PreparedRun> prepare(const PlayOptions& options);
/// The same, for a command that has no more use for the document and its memory.
std::optional<OfflineRun> prepareRun(const PlayOptions& options);

/// Calls `atEachTick` for tick 0 and after each later one, for as long as it succeeds.
bool play(OfflineRun& run, const PlayOptions& options,
          const std::function<Status(ProgressBar&)>& atEachTick);

} // namespace populace::cli

#pragma once

#include "apps/cli/commands.h"
#include "apps/cli/console.h"
#include "core/outputs.h"
#include "session/offline_run.h"

#include <functional>

// Set-up that all commands that simulate a world share. Each function prints its own errors.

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

/// `checkOutputs`, for a command that reads what these options name.
bool outputsAreSafe(const PlayOptions& options, const std::vector<Output>& outputs);

std::optional<PreparedRun> prepare(const PlayOptions& options);
/// Like `prepare`, for a command that does not need the project afterwards, so that its memory is
/// freed.
std::optional<OfflineRun> prepareRun(const PlayOptions& options);

/// Calls `atEachTick` for tick 0 and after each later one, for as long as it succeeds. It
/// stops early, and still returns true, once `stops` does.
bool play(OfflineRun& run, const PlayOptions& options,
          const std::function<Status(ProgressBar&)>& atEachTick,
          const std::function<bool()>& stops = {});

} // namespace populace::cli

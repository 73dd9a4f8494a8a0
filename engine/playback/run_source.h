#pragma once

#include "replay/take.h"
#include "session/offline_run.h"

namespace populace {

/// A run that is simulated tick by tick: a world with its scripted visitors, or a take.
class RunSource {
public:
    /// All that a run follows from.
    struct Script {
        /// For a world it has no ticks. Past its end, the run goes on with no more commands.
        Take take;
        Visit visit; ///< Only if the take has no ticks.
        int threads = 0;
    };

    /// Reads a take if the file's name ends in `.take`, and otherwise a world. A take that has
    /// ticks can have no visit, and no take another seed.
    static Result<Script> load(const std::filesystem::path& file,
                               const std::filesystem::path& visit,
                               std::optional<std::uint32_t> seed, const Plugins& plugins);
    static Result<RunSource> start(Script script, const Plugins& plugins);

    /// Warns at the first tick at which a take plays out differently than it was recorded.
    Status step();

    const Simulation& simulation() const;
    /// With the edits that were made while a take was recorded, so far.
    const std::shared_ptr<const Project>& project() const { return project_; }

private:
    Take take_;
    std::shared_ptr<const Project> project_;
    // One of these.
    std::unique_ptr<OfflineRun> visited_;
    std::optional<Simulation> replayed_;
    bool diverged_ = false;
};

} // namespace populace

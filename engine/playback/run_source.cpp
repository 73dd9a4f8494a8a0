#include "playback/run_source.h"

#include "core/language.h"
#include "core/text.h"
#include "replay/take_file.h"
#include "storage/project_files.h"
#include "storage/side_files.h"

namespace populace {

Result<RunSource::Script> RunSource::load(const std::filesystem::path& file,
                                          const std::filesystem::path& visit,
                                          std::optional<std::uint32_t> seed,
                                          const Plugins& plugins) {
    const auto visitors = visit.empty() ? Result<Visit>(Visit{}) : loadVisit(visit);
    if (!visitors) {
        return visitors.diagnostics();
    }
    if (lowerCase(file.extension().string()) == ".take") {
        Result<Take> take = loadTake(file, plugins.catalogue());
        if (take && (seed || (take->length() > 0 && !visit.empty()))) {
            return inFile({error(say("a take has its own seed and visitors; give no others"))},
                          file);
        }
        const Diagnostics diagnostics = take.diagnostics();
        return take ? Result<Script>({*std::move(take), *visitors}, diagnostics) : diagnostics;
    }
    auto project = loadProject(file, plugins.catalogue());
    if (!project) {
        return project.diagnostics();
    }
    Diagnostics warnings = withoutKnownVisitors(project.diagnostics(), *visitors);
    return {{{std::make_shared<const Project>(*std::move(project)), {seed}}, *visitors},
            std::move(warnings)};
}

Result<RunSource> RunSource::start(Script script, const Plugins& plugins) {
    const Project& project = *script.take.project;
    Result<State> state = instantiate(project, plugins, script.take.startOptions);
    if (!state) {
        return state.diagnostics();
    }
    Diagnostics diagnostics = state.diagnostics();
    append(diagnostics, withLocations(state->forces.diagnostics, project));
    append(diagnostics, withLocations(state->clips.warnings, project));
    RunSource source;
    source.project_ = script.take.project;
    source.take_ = std::move(script.take);
    Simulation simulation(*std::move(state), script.threads);
    if (source.take_.tickRecords.empty()) {
        source.visited_ = std::make_unique<OfflineRun>(std::move(simulation), script.visit);
        append(diagnostics, source.visited_->playTo(0).diagnostics());
    } else {
        source.replayed_.emplace(std::move(simulation));
    }
    return {std::move(source), std::move(diagnostics)};
}

const Simulation& RunSource::simulation() const {
    return visited_ ? visited_->simulation() : replayed_.value();
}

Status RunSource::step() {
    const Tick now = simulation().state().tick;
    if (visited_) {
        return visited_->playTo(now + 1);
    }
    Simulation& replayed = replayed_.value();
    const TickRecord none;
    const TickRecord& record =
        now < take_.length() ? take_.tickRecords[static_cast<std::size_t>(now)] : none;
    for (const RecordedCommand& recorded : record.commands) {
        const auto applied = replayed.applyCommand(fromRecorded(replayed.state(), recorded));
        if (const auto* edit = std::get_if<UpdateProject>(&recorded.command);
            applied && edit != nullptr) {
            project_ = edit->project;
        }
    }
    replayed.step();
    // A tick that has not been played yet, as in a retake, has no checksum.
    if (!diverged_ && record.checksum != 0 && record.checksum != tickChecksum(replayed.state())) {
        diverged_ = true;
        return {
            Done{},
            {warning(say("from {:.2f} s on, the take plays out differently than it was recorded",
                         secondsAt(now + 1)))}};
    }
    return Done{};
}

} // namespace populace

#include "apps/cli/csv_file.h"
#include "apps/cli/run_setup.h"
#include "core/encoding.h"
#include "core/file.h"
#include "core/file_lock.h"
#include "core/interruption.h"
#include "replay/take_file.h"
#include "sim/forces/force_reports.h"
#include "sim/kernels/instruction_set.h"
#include "storage/side_files.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace populace::cli {
namespace {

/// Empty for an event that needs no warning.
std::string warningFor(const Event& event, const Roster& roster) {
    if (!event.stream.empty()) {
        return fmt::format("at {:.1f} s, {}", secondsAt(event.tick), describeHoldUp(event));
    }
    const bool stuck = event.kind == Event::Kind::Stuck;
    if (!stuck && event.kind != Event::Kind::NoPath) {
        return "";
    }
    return fmt::format(
        "at {:.1f} s, {} {} ({:.1f}, {:.1f}){}", secondsAt(event.tick),
        inQuotes(roster[event.subject].id), stuck ? "is stuck at" : "finds no path to",
        event.place.x, event.place.y,
        stuck && event.other != nobody ? ", waiting for " + inQuotes(roster[event.other].id) : "");
}

/// Writes a run's CSV files, and warns once about each agent that finds no path or gets stuck, and
/// about each source that is held up.
class RunLogger {
public:
    bool open(const RunOptions& options, const World& world, const State& state) {
        every_ = options.every;
        countsFile_ = options.counts;
        if (!countsFile_.empty()) {
            for (const auto& [handle, record] : world.all(Kind::Counter)) {
                lines_.exchange(handle, record);
            }
            if (lines_.all(Kind::Counter).empty()) {
                report(
                    {error("--counts needs a counting line; add one to the world's 'counters'")});
                return false;
            }
            counter_.setLines(countingLinesOf(lines_), state);
        }
        const auto begin = [](std::optional<CsvFile>& file, Result<CsvFile> opened) {
            if (reportAndCheck(opened)) {
                file = *std::move(opened);
            }
            return file.has_value();
        };
        return (options.trace.empty() || begin(trace_, CsvFile::forTrace(options.trace))) &&
               (options.events.empty() || begin(events_, CsvFile::forEvents(options.events)));
    }

    void logTick(const Simulation& simulation, ProgressBar& progress) {
        constexpr std::size_t maxWarnings = 20;
        const State& state = simulation.state();
        if (trace_ && state.tick % every_ == 0) {
            trace_->write(state);
        }
        if (events_) {
            events_->write(simulation.events(), state);
        }
        appendCounts(counts_, counter_.observe(state));
        for (const Event& event : simulation.events()) {
            std::set<std::string>& warned = warned_[event.kind];
            if (const std::string text =
                    warned.size() < maxWarnings ? warningFor(event, state.roster) : "";
                !text.empty() &&
                warned
                    .insert(event.subject == nobody ? event.stream : state.roster[event.subject].id)
                    .second) {
                progress.clear();
                report({warning(text)});
            }
        }
    }

    bool close(Tick length) {
        const bool traced = !trace_ || reportAndCheck(trace_->close());
        const bool counted = countsFile_.empty() ||
                             reportAndCheck(writeFile(countsFile_, csvOf(counts_, lines_, length)));
        return (!events_ || reportAndCheck(events_->close())) && traced && counted;
    }

private:
    Tick every_ = 1;
    std::optional<CsvFile> trace_;
    std::optional<CsvFile> events_;
    std::map<Event::Kind, std::set<std::string>> warned_;
    std::string countsFile_;
    World lines_; ///< Holds only the counting lines.
    CrossingCounter counter_;
    Counts counts_;
};

} // namespace

ExitStatus run(const RunOptions& options) {
    if (!outputsAreSafe(options, {{options.memory, ".yaml", Output::Mode::Update},
                                  {options.trace, ".csv", Output::Mode::Stream},
                                  {options.events, ".csv", Output::Mode::Stream},
                                  {options.counts, ".csv"},
                                  {options.take, ".take"}})) {
        return BadInput;
    }
    // Runs that share a memory file take turns, so that each starts from what the last one left.
    const auto lock = options.memory.empty() ? FileLock() : FileLock::acquire(options.memory);
    std::optional<PreparedRun> prepared = reportAndCheck(lock) ? prepare(options) : std::nullopt;
    if (!prepared) {
        return BadInput;
    }
    OfflineRun* offline = &prepared->run;
    RunLogger logger;
    const auto note = [&](ProgressBar& progress) {
        logger.logTick(offline->simulation(), progress);
        return Done{};
    };
    const State& state = offline->simulation().state();
    if (!logger.open(options, prepared->project.world, state)) {
        return BadInput;
    }
    if (options.take.empty()) {
        prepared->project = {}; // A large world's records take more memory than its state.
    }
    deferInterruption();
    if (!play(*offline, options, note, wasInterrupted)) {
        return BadInput;
    }
    // Each file is saved even if another cannot be.
    bool saved = logger.close(state.tick);
    if (!options.memory.empty()) {
        saved &= reportAndCheck(saveMemory(memoryOf(state), options.memory));
    }
    if (const auto& visitors = prepared->visit.visitors; !options.take.empty()) {
        const Take take{std::make_shared<const Project>(prepared->project), prepared->beginning,
                        offline->author().tickRecords(),
                        visitors.empty() ? "" : visitors.front().id};
        saved &= reportAndCheck(
            writeFile(options.take, encodeTake(take, behaviourPlugins().catalogue())));
    }
    report(clampWarningsOf(state));
    if (wasInterrupted()) {
        report({warning(fmt::format("the run was interrupted at {:.2f} s, and its files end there",
                                    secondsAt(state.tick)))});
    }
    if (!saved || wasInterrupted()) {
        return BadInput;
    }
    const std::string hash = fmt::format("{:016x}", hashOf(state));
    if (options.json) {
        print({{"ticks", state.tick},
               {"agents", state.agentsPresent()},
               {"hash", hash},
               {"simd", instructionSet()}});
    } else {
        fmt::print("{} ticks of {} agents on {}; hash {}\n", state.tick, state.agentsPresent(),
                   instructionSet(), hash);
    }
    return Succeeded;
}

ExitStatus replay(const ReplayOptions& options) {
    auto take = loadTake(options.file, behaviourPlugins().catalogue());
    if (!reportAndCheck(take) ||
        !reportAndCheck(checkOutputs({{options.events, ".csv"}}, {options.file}))) {
        return BadInput;
    }
    ProgressBar progress;
    const auto replayed = replayTake(*std::move(take), behaviourPlugins(), [&](double share) {
        progress.show("simulating", share);
        return true;
    });
    progress.clear();
    if (!reportAndCheck(replayed) ||
        (!options.events.empty() &&
         !reportAndCheck(writeFile(options.events, csvOf(replayed->eventLog.logEvents))))) {
        return BadInput;
    }
    const std::vector<std::string> summary = summaryOf(replayed->eventLog.logEvents);
    const std::optional<Tick> differsAt = replayed->differsAt;
    if (options.json) {
        print({{"ticks", replayed->take.length()},
               {"differs_at", differsAt ? Json(*differsAt) : Json()},
               {"summary", summary}});
    } else {
        std::ranges::for_each(summary,
                              [](const std::string& line) { fmt::print("{}\n", printable(line)); });
        fmt::print("{} ticks, {}\n", replayed->take.length(),
                   differsAt
                       ? fmt::format("which play out differently here from tick {} ({:.2f} s)",
                                     *differsAt, secondsAt(*differsAt))
                       : "all as they were recorded");
    }
    return differsAt ? BadInput : Succeeded;
}

ExitStatus why(const WhyOptions& options) {
    auto offline = prepareRun(options);
    if (!offline || !play(*offline, options, [](ProgressBar&) { return Done{}; })) {
        return BadInput;
    }
    offline->author().send(AskWhy{options.agent, options.about});
    if (!reportAndCheck(offline->exchangeMessages())) {
        return BadInput;
    }
    const Result<Explanation> explanation = offline->author().takeAnswer().value().explanation;
    if (!reportAndCheck(explanation)) {
        return BadInput;
    }
    if (options.json) {
        print({{"sees", explanation->sees},
               {"hears", explanation->hears},
               {"looked_at", explanation->lookedAt},
               {"feeling", shortestDouble(explanation->feeling)},
               {"mode", nameOf(explanation->mode)},
               {"focus", explanation->focus},
               {"text", explanation->text}});
    } else {
        fmt::print("{}\n", printable(explanation->text));
    }
    return Succeeded;
}

} // namespace populace::cli

#include "apps/cli/csv_file.h"
#include "apps/cli/playing.h"
#include "core/encoding.h"
#include "core/file.h"
#include "replay/take_file.h"
#include "sim/forces/telling.h"
#include "sim/kernels/instruction_set.h"
#include "storage/side_files.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace populace::cli {
namespace {

/// Writes what was asked for of a run, and warns once of each agent that finds no way.
class Chronicle {
public:
    bool open(const RunOptions& options) {
        every_ = options.every;
        const auto begin = [](std::optional<CsvFile>& file, Result<CsvFile> opened) {
            if (reported(opened)) {
                file = *std::move(opened);
            }
            return file.has_value();
        };
        return (options.trace.empty() || begin(trace_, CsvFile::forTrace(options.trace))) &&
               (options.events.empty() || begin(events_, CsvFile::forEvents(options.events)));
    }

    void note(const Simulation& simulation, Progress& progress) {
        constexpr std::size_t mostWarnings = 20;
        const State& state = simulation.state();
        if (trace_ && state.tick % every_ == 0) {
            trace_->write(frameOf(state), state.roster);
        }
        if (events_) {
            events_->write(simulation.events(), state.roster);
        }
        for (const Event& event : simulation.events()) {
            if (event.kind == Event::Kind::NoWay && lost_.size() < mostWarnings &&
                lost_.insert(event.subject).second) {
                progress.clear();
                report({warning(fmt::format(
                    "at {:.1f} s, {} finds no way to ({:.1f}, {:.1f})", secondsAt(event.tick),
                    inQuotes(state.roster[event.subject].id), event.place.x, event.place.y))});
            }
        }
    }

    bool close() {
        return (!trace_ || reported(trace_->close())) && (!events_ || reported(events_->close()));
    }

private:
    Tick every_ = 1;
    std::optional<CsvFile> trace_;
    std::optional<CsvFile> events_;
    std::set<Inhabitant> lost_;
};

} // namespace

ExitStatus run(const RunOptions& options) {
    std::optional<Prepared> prepared = prepare(options);
    if (!prepared) {
        return WrongInput;
    }
    if (options.take.empty()) {
        prepared->project = {}; // A large world's records weigh more than its state.
    }
    OfflineRun* offline = &prepared->run;
    Chronicle chronicle;
    const auto note = [&](Progress& progress) {
        chronicle.note(offline->simulation(), progress);
        return Done{};
    };
    if (!chronicle.open(options) || !play(*offline, options, note) || !chronicle.close()) {
        return WrongInput;
    }
    const State& state = offline->simulation().state();
    if (!options.memory.empty() && !reported(saveMemory(memoryOf(state), options.memory))) {
        return WrongInput;
    }
    if (const auto& visitors = prepared->visit.visitors; !options.take.empty()) {
        const Take take{std::make_shared<const Project>(prepared->project), prepared->beginning,
                        offline->author().beats(), visitors.empty() ? "" : visitors.front().id};
        if (!reported(writeFile(options.take, encodeTake(take, behaviours().catalogue())))) {
            return WrongInput;
        }
    }
    report(clampingsOf(state));
    const std::string hash = fmt::format("{:016x}", hashOf(state));
    if (options.json) {
        print({{"ticks", state.tick},
               {"agents", state.agents},
               {"hash", hash},
               {"simd", instructionSet()}});
    } else {
        fmt::print("{} ticks of {} agents on {}; hash {}\n", state.tick, state.agents,
                   instructionSet(), hash);
    }
    return Succeeded;
}

ExitStatus replay(const ReplayOptions& options) {
    auto take = loadTake(options.file, behaviours().catalogue());
    if (!reported(take)) {
        return WrongInput;
    }
    Progress progress;
    const auto screening = screen(*std::move(take), behaviours(), [&](double share) {
        progress.show("simulating", share);
        return true;
    });
    progress.clear();
    if (!reported(screening) ||
        (!options.events.empty() &&
         !reported(writeFile(options.events, csvOf(screening->annals.incidents))))) {
        return WrongInput;
    }
    const std::vector<std::string> summary = summaryOf(screening->annals.incidents);
    const std::optional<Tick> differsAt = screening->differsAt;
    if (options.json) {
        print({{"ticks", screening->take.length()},
               {"differs_at", differsAt ? Json(*differsAt) : Json()},
               {"summary", summary}});
    } else {
        std::ranges::for_each(summary,
                              [](const std::string& line) { fmt::print("{}\n", printable(line)); });
        fmt::print("{} ticks, {}\n", screening->take.length(),
                   differsAt
                       ? fmt::format("which play out differently here from tick {} ({:.2f} s)",
                                     *differsAt, secondsAt(*differsAt))
                       : "all as they were recorded");
    }
    return differsAt ? WrongInput : Succeeded;
}

ExitStatus why(const WhyOptions& options) {
    auto offline = prepareRun(options);
    if (!offline || !play(*offline, options, [](Progress&) { return Done{}; })) {
        return WrongInput;
    }
    offline->author().send(AskWhy{options.agent, options.about});
    if (!reported(offline->settle())) {
        return WrongInput;
    }
    const Result<Explanation> told = offline->author().takeAnswer().value().explanation;
    if (!reported(told)) {
        return WrongInput;
    }
    if (options.json) {
        print({{"sees", told->sees},
               {"hears", told->hears},
               {"looked_at", told->lookedAt},
               {"feeling", asWritten(told->feeling)},
               {"mode", nameOf(told->mode)},
               {"focus", told->focus},
               {"text", told->text}});
    } else {
        fmt::print("{}\n", printable(told->text));
    }
    return Succeeded;
}

} // namespace populace::cli

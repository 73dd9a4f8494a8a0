#include "apps/cli/csv_file.h"
#include "apps/cli/playing.h"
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
    auto offline = prepareRun(options);
    Chronicle chronicle;
    const auto note = [&](Progress& progress) {
        chronicle.note(offline->simulation(), progress);
        return Done{};
    };
    if (!offline || !chronicle.open(options) || !play(*offline, options, note) ||
        !chronicle.close()) {
        return WrongInput;
    }
    const State& state = offline->simulation().state();
    if (!options.memory.empty() && !reported(saveMemory(memoryOf(state), options.memory))) {
        return WrongInput;
    }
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
        fmt::print("{}\n", told->text);
    }
    return Succeeded;
}

} // namespace populace::cli

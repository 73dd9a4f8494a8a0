#include "apps/cli/scenario_runs.h"
#include "core/encoding.h"
#include "core/file.h"
#include "core/language.h"
#include "scenario/sweep.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <mutex>
#include <ranges>

namespace populace::cli {
namespace {

/// Lines of the CSV file, by run number.
using CsvRows = std::map<std::size_t, std::string>;

Result<Sweep> sweepOf(const SweepOptions& options) {
    const Catalogue& catalogue = behaviourPlugins().catalogue();
    const auto scenario = loadScenario(options.scenario, catalogue);
    if (!scenario) {
        return scenario.diagnostics();
    }
    const std::uint32_t own =
        scenario->seed.value_or(resolve<Settings>(scenario->project->world.settings()).seed);
    const auto seeds = options.seeds.empty() ? std::vector{own} : parseSeeds(options.seeds);
    if (!seeds) {
        return seeds.diagnostics();
    }
    Sweep sweep{*scenario, *seeds};
    for (const std::string& text : options.axes) {
        const auto axis = parseAxis(text, *scenario->project, catalogue);
        if (!axis) {
            return axis.diagnostics();
        }
        sweep.axes.push_back(*axis);
    }
    return sweep.runs() > Sweep::maxRuns
               ? Result<Sweep>(error(say("a sweep has at most {} runs", Sweep::maxRuns)))
               : sweep;
}

/// Parses "I/N" into the shard's index, counted from 0, and the number of shards.
std::optional<std::pair<std::size_t, std::size_t>> shardOf(const std::string& text) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    const double index = parseNumber(text.substr(0, slash)).value_or(0);
    const double count = parseNumber(text.substr(std::min(slash + 1, text.size()))).value_or(0);
    if (index < 1 || index > count || count > 1e9 || index != std::floor(index) ||
        count != std::floor(count)) {
        return std::nullopt;
    }
    return std::pair(static_cast<std::size_t>(index) - 1, static_cast<std::size_t>(count));
}

/// Reads the results of an earlier sweep. A last line with no newline was cut off, and its run is
/// repeated.
Result<CsvRows> linesAlreadyIn(const std::string& file, const Sweep& sweep) {
    std::error_code unknown;
    const auto stored = std::filesystem::exists(file, unknown) ? readFile(file) : std::string();
    const auto bytes = stored ? decodeText(*stored) : stored;
    if (!bytes) {
        return inFile(bytes.diagnostics(), file);
    }
    CsvRows lines;
    int number = 1;
    for (std::size_t start = 0, end = bytes->find('\n'); end != std::string::npos;
         start = end + 1, end = bytes->find('\n', start), ++number) {
        const std::string line = bytes->substr(start, end + 1 - start);
        const auto run = static_cast<std::size_t>(
            std::clamp(parseNumber(line.substr(0, line.find(','))).value_or(0), 0.0, 1e9));
        if (number == 1 ? line != sweep.header()
                        : run == 0 || run > sweep.runs() || !line.starts_with(sweep.keyOf(run))) {
            return inFile(
                {error("this is from another sweep; name another file, or remove this one",
                       {number, 1})},
                file);
        }
        if (number > 1) {
            lines[run] = line;
        }
    }
    return lines;
}

Status writeAll(const std::string& file, const Sweep& sweep, const CsvRows& lines) {
    std::string text = sweep.header();
    for (const std::string& line : std::views::values(lines)) {
        text += line;
    }
    return writeFile(file, text);
}

std::filesystem::path takeFileOf(const Sweep& sweep, std::size_t run, const std::string& takes) {
    return std::filesystem::path(takes) /
           fmt::format("{}-{}.take", titleOf(sweep.scenario.file), run);
}

Result<std::string> lineOf(const Sweep& sweep, std::size_t run, const std::string& takes) {
    const auto scenario = sweep.scenarioOf(run, behaviourPlugins().catalogue());
    const auto trial =
        scenario ? runScenario(*scenario, behaviourPlugins()) : scenario.diagnostics();
    if (!trial) {
        return trial.diagnostics();
    }
    const Verdict* failure = takes.empty() ? nullptr : trial->failure();
    const auto file = takeFileOf(sweep, run, takes);
    return {sweep.lineOf(run, *trial),
            failure != nullptr ? saveFailureTake(*scenario, *failure, file).diagnostics()
                               : Diagnostics()};
}

void printRates(const Sweep& sweep, const CsvRows& lines, const SweepOptions& options) {
    constexpr int maxListedOfASetting = 100;
    const bool json = options.json;
    Json failures = Json::array();
    std::map<std::size_t, std::pair<int, int>> rates;
    int passed = 0;
    for (const auto& [run, line] : lines) {
        const int passes = line.at(sweep.keyOf(run).size()) == '1' ? 1 : 0;
        auto& [good, all] = rates[(run - 1) / sweep.seeds.size()];
        good += passes;
        passed += passes;
        ++all;
        if (passes == 0 && all - good <= maxListedOfASetting) {
            std::vector<std::string> setting = sweep.valuesOf(run);
            setting.push_back(say("seed {}", sweep.seeds[(run - 1) % sweep.seeds.size()]));
            const std::string why = line.substr(line.find(',', sweep.keyOf(run).size() + 2) + 1);
            failures.push_back(
                {{"run", run},
                 {"line", fmt::format("{}: {}", allOf(setting), trimmed(why))},
                 {"take",
                  options.takes.empty() ? Json() : Json(takeFileOf(sweep, run, options.takes))}});
        }
    }
    Json settings = Json::array();
    for (const auto& [setting, rate] : rates) {
        const std::vector<std::string> values = sweep.valuesOf(setting * sweep.seeds.size() + 1);
        settings.push_back({{"values", values}, {"passed", rate.first}, {"runs", rate.second}});
        if (!json && !values.empty()) {
            fmt::print("{}: {} of {}\n", joinWords(values, "and"), rate.first, rate.second);
        }
    }
    if (json) {
        print({{"passed", passed},
               {"failed", std::ssize(lines) - passed},
               {"settings", settings},
               {"failures", failures}});
    } else {
        fmt::print("{} passed, {} failed\n", passed, std::ssize(lines) - passed);
    }
}

} // namespace

ExitStatus sweep(const SweepOptions& options) {
    const auto shard = shardOf(options.shard);
    if (!shard) {
        report({error("--shard takes I/N, with I from 1 to N")});
        return UsageError;
    }
    const auto whole = sweepOf(options);
    auto lines = whole ? linesAlreadyIn(options.out, *whole) : whole.diagnostics();
    if (!reportAndCheck(lines) || !reportAndCheck(writeAll(options.out, *whole, *lines))) {
        return BadInput;
    }
    std::vector<std::size_t> runs;
    for (std::size_t run = shard->first + 1; run <= whole->runs(); run += shard->second) {
        if (!lines->contains(run)) {
            runs.push_back(run);
        }
    }

    // Each line is written as soon as it is known, so that a sweep that is killed can be resumed.
    std::ofstream file(options.out, std::ios::app);
    std::mutex mutex;
    Diagnostics faults;
    ProgressBar progress;
    std::size_t done = 0;
    inParallel(runs.size(), options.jobs, [&](std::size_t i) {
        if (const std::scoped_lock lock(mutex); !faults.empty()) {
            return;
        }
        const auto line = lineOf(*whole, runs[i], options.takes);
        const std::scoped_lock lock(mutex);
        if (line) {
            file << ((*lines)[runs[i]] = *line) << std::flush;
            progress.show("sweeping",
                          static_cast<double>(++done) / static_cast<double>(runs.size()));
        } else {
            faults = line.diagnostics();
        }
    });
    progress.clear();
    report(faults);
    if (!reportAndCheck(writeAll(options.out, *whole, *lines)) || !faults.empty()) {
        return BadInput;
    }
    printRates(*whole, *lines, options);
    return Succeeded;
}

} // namespace populace::cli

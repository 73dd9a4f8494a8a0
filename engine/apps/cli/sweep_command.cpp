#include "apps/cli/scenario_runs.h"
#include "apps/cli/sweep_file.h"
#include "core/language.h"
#include "core/outputs.h"
#include "scenario/sweep.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <mutex>

namespace populace::cli {
namespace {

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
    Sweep sweep{*scenario, *seeds, {}, fingerprintOf(*scenario, catalogue)};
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
            const std::string why = line.substr(0, line.rfind(','))
                                        .substr(line.find(',', sweep.keyOf(run).size() + 2) + 1);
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
    if (!reportAndCheck(whole)) {
        return BadInput;
    }
    const std::vector<Output> outputs{{options.out, ".csv", Output::Mode::Update}};
    if (!reportAndCheck(checkOutputs(outputs, {options.scenario, whole->scenario.project->file}))) {
        return BadInput;
    }
    auto lines = tidySweepFile(options.out, *whole);
    if (!reportAndCheck(lines)) {
        return BadInput;
    }
    std::vector<std::size_t> runs;
    for (std::size_t run = shard->first + 1; run <= whole->runs(); run += shard->second) {
        if (!lines->contains(run)) {
            runs.push_back(run);
        }
    }

    // Each line is written as soon as it is known, so that a sweep that is killed can be resumed.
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
        if (const Status added =
                line ? appendToSweepFile(options.out, *line) : line.diagnostics()) {
            report(line.diagnostics());
            progress.show("sweeping",
                          static_cast<double>(++done) / static_cast<double>(runs.size()));
        } else {
            faults = added.diagnostics();
        }
    });
    progress.clear();
    report(faults);
    lines = tidySweepFile(options.out, *whole);
    if (!reportAndCheck(lines) || !faults.empty()) {
        return BadInput;
    }
    printRates(*whole, *lines, options);
    return Succeeded;
}

} // namespace populace::cli

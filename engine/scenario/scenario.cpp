#include "scenario/scenario.h"

#include "core/file.h"
#include "core/language.h"
#include "session/offline_run.h"
#include "storage/project_files.h"
#include "storage/schema_file.h"
#include "storage/side_files.h"

namespace populace {
namespace {

namespace fs = std::filesystem;

Diagnostics readExpectations(Scenario& scenario, const ScenarioText& text, const Node& root) {
    Diagnostics faults;
    double latest = 0;
    for (std::size_t i = 0; i < text.expect.size(); ++i) {
        const SourceLocation mark = root.find(keyOf<&ScenarioText::expect>())->children.at(i).mark;
        const auto expectation = parseExpectation(text.expect[i], mark);
        append(faults, expectation.diagnostics());
        if (expectation) {
            const double last = expectation->until.value_or(expectation->from);
            latest = std::max(latest, last);
            scenario.expectations.push_back(*expectation);
            if (last > text.seconds.value_or(last)) {
                faults.push_back(error(
                    say("this is about a time after the run has ended; raise 'seconds'"), mark));
            }
        }
    }
    scenario.length = ticksIn(text.seconds.value_or(latest));
    if (text.expect.empty()) {
        faults.push_back(
            error(say("a test must expect something; list sentences under 'expect'"), root.mark));
    } else if (faults.empty() && !text.seconds &&
               std::ranges::any_of(scenario.expectations, [&](const Expectation& one) {
                   return !one.until && one.from >= latest;
               })) {
        faults.push_back(
            error(say("nothing says how long to run; give 'seconds', or a time such as 'by 10 s'"),
                  root.mark));
    }
    return faults;
}

Result<OfflineRun> runOf(const Scenario& scenario, const Plugins& plugins, Host::Records records) {
    auto state = instantiate(*scenario.project, plugins, {scenario.seed});
    if (!state) {
        return state.diagnostics();
    }
    if (hasErrors(state->forces.diagnostics)) {
        return withLocations(state->forces.diagnostics, *scenario.project);
    }
    return OfflineRun(Simulation(*std::move(state), 1), scenario.visit, records);
}

} // namespace

// clang-format off
const Schema& ScenarioText::schema() {
    static const Schema rows = {
        row<&ScenarioText::world>({.key = "world", .label = say("World"),
            .help = say("The world file, relative to this file's folder. The default is the "
                        "world.yaml there or in the parent folder.")}),
        row<&ScenarioText::seed>({.key = "seed", .label = say("Seed"), .limits = {0, 4294967295.0},
            .help = say("Overrides the world's seed.")}),
        row<&ScenarioText::seconds>({.key = "seconds", .label = say("Length"), .unit = "s",
            .limits = {0, 1e6},
            .help = say("How long to run. The default is the latest time in the expectations.")}),
        row<&ScenarioText::visit>({.key = "visit", .label = say("Visit"),
            .help = say("A visit file, relative to this file's folder.")}),
        row<&ScenarioText::visitors>({.key = "visitors", .label = say("Visitors"),
            .help = say("Scripted visitors, in addition to those in the visit file.")}),
        row<&ScenarioText::expect>({.key = "expect", .label = say("Expectations"),
            .help = say("Sentences that must all hold, such as “mira comes within 2 m of ann by 10 "
                        "s”.")}),
    };
    return rows;
}
// clang-format on

fs::path worldOf(const ScenarioText& text, const fs::path& folder) {
    std::error_code unknown;
    const fs::path beside = folder / "world.yaml";
    return !text.world.empty()           ? folder / text.world
           : fs::exists(beside, unknown) ? beside
                                         : folder / ".." / "world.yaml";
}

Result<Scenario> loadScenario(const fs::path& file, const Catalogue& catalogue) {
    auto bytes = readFile(file);
    const auto parsed =
        bytes ? parseSchemaFile(*std::move(bytes), ScenarioText::schema()) : bytes.diagnostics();
    if (!parsed) {
        return inFile(parsed.diagnostics(), file);
    }
    const auto text = resolve<ScenarioText>(parsed->record);
    Scenario scenario{.file = file, .seed = text.seed, .visit = {text.visitors}};
    Diagnostics faults =
        validateVisitors(text.visitors, parsed->root.find(keyOf<&ScenarioText::visitors>()));
    append(faults, readExpectations(scenario, text, parsed->root));
    auto project = loadProject(worldOf(text, file.parent_path()).lexically_normal(), catalogue);
    const auto visit = text.visit.empty() ? Visit() : loadVisit(file.parent_path() / text.visit);
    if (!project || !visit) {
        append(faults, visit ? project.diagnostics() : visit.diagnostics());
    } else {
        scenario.project = std::make_shared<const Project>(*std::move(project));
        std::ranges::copy(visit->visitors, std::back_inserter(scenario.visit.visitors));
    }
    return {std::move(scenario), inFile(std::move(faults), file)};
}

std::vector<fs::path> scenariosAt(const fs::path& path) {
    std::error_code unknown;
    if (!fs::is_directory(path, unknown)) {
        return {path};
    }
    std::vector<fs::path> files;
    for (const auto& entry : fs::recursive_directory_iterator(
             path, fs::directory_options::skip_permission_denied, unknown)) {
        if (entry.path().string().ends_with(scenarioSuffix)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

const Verdict* ScenarioResult::failure() const {
    const auto found =
        std::ranges::find_if(verdicts, [](const Verdict& one) { return !one.failure.empty(); });
    return found != verdicts.end() ? &*found : nullptr;
}

Result<ScenarioResult> runScenario(const Scenario& scenario, const Plugins& plugins) {
    auto run = runOf(scenario, plugins, Host::Records::No);
    if (!run) {
        return run.diagnostics();
    }
    std::vector<ScenarioEvaluator> evaluators;
    Diagnostics faults;
    for (const Expectation& expectation : scenario.expectations) {
        const auto evaluator = ScenarioEvaluator::create(expectation, *scenario.project,
                                                         run->simulation().state(), scenario.visit);
        append(faults, evaluator.diagnostics());
        if (evaluator) {
            evaluators.push_back(*evaluator);
        }
    }
    for (Tick tick = 0; faults.empty() && tick <= scenario.length; ++tick) {
        faults = run->playTo(tick).diagnostics();
        for (ScenarioEvaluator& evaluator : evaluators) {
            evaluator.watch(run->simulation().state(), run->simulation().events());
        }
    }
    ScenarioResult trial;
    std::ranges::transform(evaluators, std::back_inserter(trial.verdicts),
                           &ScenarioEvaluator::verdict);
    return {std::move(trial), inFile(std::move(faults), scenario.file)};
}

Result<Take> recordScenario(const Scenario& scenario, const Plugins& plugins,
                            const Verdict& failure) {
    auto run = runOf(scenario, plugins, Host::Records::Yes);
    if (const Status played = run ? run->playTo(scenario.length) : run.diagnostics(); !played) {
        return played.diagnostics();
    }
    return Take{scenario.project,
                {scenario.seed},
                run->author().tickRecords(),
                scenario.visit.visitors.empty() ? "" : scenario.visit.visitors.front().id,
                failure.tick,
                failure.agent,
                {{failure.tick, failure.expectation + ": " + failure.failure}}};
}

} // namespace populace

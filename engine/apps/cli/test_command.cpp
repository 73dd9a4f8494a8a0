#include "apps/cli/scenario_runs.h"
#include "core/encoding.h"
#include "core/file.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <set>

namespace populace::cli {
namespace {

namespace fs = std::filesystem;

struct TestOutcome {
    fs::path file;
    fs::path take; ///< Empty unless a take was saved.
    std::vector<std::string> failures;
    Diagnostics diagnostics;
    double seconds = 0;

    bool passed() const { return failures.empty() && !hasErrors(diagnostics); }
};

void runTest(TestOutcome& outcome) {
    const auto start = std::chrono::steady_clock::now();
    const fs::path take = std::exchange(outcome.take, {});
    const auto scenario = loadScenario(outcome.file, behaviourPlugins().catalogue());
    const auto trial =
        scenario ? runScenario(*scenario, behaviourPlugins()) : scenario.diagnostics();
    outcome.diagnostics = trial.diagnostics();
    for (const Verdict& verdict : trial ? trial->verdicts : std::vector<Verdict>()) {
        if (!verdict.failure.empty()) {
            outcome.failures.push_back(fmt::format("{}:{}: {}: {}", outcome.file.string(),
                                                   verdict.mark.line, verdict.expectation,
                                                   verdict.failure));
        }
    }
    if (!outcome.failures.empty()) {
        const Status left = saveFailureTake(*scenario, *trial->failure(), take);
        append(outcome.diagnostics, left.diagnostics());
        outcome.take = left ? take : fs::path();
    }
    outcome.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// XML does not allow control characters, even escaped.
std::string escapeXml(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text)) {
        if (std::string_view("<>&\"").find(letter) != std::string_view::npos) {
            escaped += fmt::format("&#{};", int{letter});
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

std::string junitOf(std::span<const TestOutcome> outcomes) {
    std::string cases;
    int failures = 0;
    int errors = 0;
    for (const TestOutcome& outcome : outcomes) {
        cases += fmt::format(R"(  <testcase classname="{}" name="{}" time="{:.3f}">)",
                             escapeXml(outcome.file.parent_path().string()),
                             escapeXml(titleOf(outcome.file)), outcome.seconds);
        if (!outcome.failures.empty()) {
            ++failures;
            cases += fmt::format(R"(<failure message="{}">{}</failure>)",
                                 escapeXml(outcome.failures.front()),
                                 escapeXml(joinWords(outcome.failures, "and")) +
                                     "\nTake: " + escapeXml(outcome.take.string()));
        } else if (!outcome.passed()) {
            ++errors;
            cases +=
                fmt::format(R"(<error message="{}"/>)", escapeXml(toText(outcome.diagnostics)));
        }
        cases += "</testcase>\n";
    }
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"populace\" "
                       "tests=\"{}\" failures=\"{}\" errors=\"{}\">\n{}</testsuite>\n",
                       outcomes.size(), failures, errors, cases);
}

/// Each outcome starts with the file that its take would go to. Takes with the same name in one
/// folder are numbered.
Result<std::vector<TestOutcome>> listTests(const TestOptions& options) {
    std::vector<TestOutcome> outcomes;
    std::map<fs::path, int> takes;
    for (const std::string& path : options.paths) {
        const std::vector<fs::path> files = scenariosAt(path);
        if (files.empty()) {
            return inFile(
                {error("there is no scenario here; their names end in " + scenarioSuffix)}, path);
        }
        for (const fs::path& file : files) {
            const fs::path stem =
                (options.takes.empty() ? file.parent_path() : fs::path(options.takes)) /
                titleOf(file);
            std::error_code unknown;
            const int number = ++takes[fs::weakly_canonical(fs::absolute(stem), unknown)];
            outcomes.push_back(
                {file, stem.string() + (number > 1 ? fmt::format("-{}.take", number) : ".take")});
        }
    }
    return outcomes;
}

Status checkTestOutputs(const TestOptions& options, std::span<const TestOutcome> outcomes) {
    std::vector<Output> outputs{{options.junit, ".xml"}};
    std::vector<fs::path> scenarios;
    for (const TestOutcome& outcome : outcomes) {
        outputs.push_back({outcome.take, ".take", Output::Mode::Optional});
        scenarios.push_back(outcome.file);
    }
    return checkOutputs(outputs, scenarios);
}

} // namespace

ExitStatus test(const TestOptions& options) {
    auto outcomes = listTests(options);
    if (!reportAndCheck(outcomes) || !reportAndCheck(checkTestOutputs(options, *outcomes))) {
        return BadInput;
    }
    inParallel(outcomes->size(), options.jobs, [&](std::size_t i) { runTest((*outcomes)[i]); });

    Json tests = Json::array();
    for (const TestOutcome& outcome : *outcomes) {
        report(outcome.diagnostics);
        tests.push_back({{"file", outcome.file},
                         {"passed", outcome.passed()},
                         {"failures", outcome.failures},
                         {"errors", messagesOf(outcome.diagnostics)},
                         {"take", outcome.take.empty() ? Json() : Json(outcome.take)}});
        if (!options.json) {
            fmt::print("{} {}\n", outcome.passed() ? "pass" : "FAIL",
                       printable(outcome.file.string()));
            std::ranges::for_each(outcome.failures, [](const std::string& line) {
                fmt::print("  {}\n", printable(line));
            });
            fmt::print("{}", outcome.take.empty()
                                 ? ""
                                 : fmt::format("  Open {} in the editor to see it.\n",
                                               printable(outcome.take.string())));
        }
    }
    const auto passed = std::ranges::count_if(*outcomes, &TestOutcome::passed);
    const auto failed = std::ssize(*outcomes) - passed;
    if (options.json) {
        print({{"passed", passed}, {"failed", failed}, {"tests", tests}});
    } else {
        fmt::print("{} passed, {} failed\n", passed, failed);
    }
    const bool written =
        options.junit.empty() || reportAndCheck(writeFile(options.junit, junitOf(*outcomes)));
    return written && failed == 0 ? Succeeded : BadInput;
}

} // namespace populace::cli

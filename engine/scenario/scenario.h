#pragma once

#include "replay/take.h"
#include "scenario/scenario_evaluator.h"

namespace populace {

/// A world, a visit and what is expected of them, as its file has them.
struct ScenarioText {
    std::string world;
    std::optional<std::uint32_t> seed;
    std::optional<double> seconds;
    std::string visit;
    std::vector<ScriptedVisitor> visitors;
    std::vector<std::string> expect;

    static const Schema& schema();
};

inline const std::string scenarioSuffix = ".test.yaml";

struct Scenario {
    std::filesystem::path file;
    std::shared_ptr<const Project> project;
    std::optional<std::uint32_t> seed;
    Tick length = 0;
    Visit visit;
    std::vector<Expectation> expectations; ///< At least one.
};

/// The world, as a file or a folder, of a scenario in `folder`.
std::filesystem::path worldOf(const ScenarioText& text, const std::filesystem::path& folder);

Result<Scenario> loadScenario(const std::filesystem::path& file, const Catalogue& catalogue);

/// The scenarios that a file is or a folder holds, at any depth, in the order of their names.
std::vector<std::filesystem::path> scenariosAt(const std::filesystem::path& path);

struct ScenarioResult {
    std::vector<Verdict> verdicts;

    /// The first failure, or null.
    const Verdict* failure() const;
};

/// Runs a scenario test on one thread.
Result<ScenarioResult> runScenario(const Scenario& scenario, const Plugins& plugins);

/// Runs it again, recording a take that is marked at the failure.
Result<Take> recordScenario(const Scenario& scenario, const Plugins& plugins,
                            const Verdict& failure);

} // namespace populace

#include "apps/cli/commands.h"
#include "apps/cli/console.h"
#include "core/file_lock.h"
#include "display/look_names.h"
#include "levels/level_check.h"
#include "sim/inspection/design_check.h"
#include "sim/setup/instantiate.h"
#include "sim/state.h"
#include "storage/project_files.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace populace::cli {
namespace {

Diagnostics problemsIn(const std::string& world) {
    const Plugins plugins = shippedPlugins("behaviour");
    ProgressBar progress;
    progress.show("reading", 0);
    const auto project = loadProject(world, plugins.catalogue());
    Diagnostics problems = project.diagnostics();
    if (!project) {
        return problems;
    }
    progress.show("placing inhabitants", 0.5);
    const auto state = instantiate(*project, plugins);
    // A run fixes a bad start position and carries on, but it then differs from what was written,
    // so `check` counts it as an error.
    for (Diagnostic fault : state.diagnostics()) {
        fault.severity = Severity::Error;
        problems.push_back(std::move(fault));
    }
    if (state) {
        progress.show("checking routes", 0.75);
        append(problems, withLocations(checkLevels(*project), *project));
        append(problems, withLocations(designWarnings(*state), *project));
        append(problems, withLocations(checkLooks(*project, state->roster), *project));
    }
    return problems;
}

} // namespace

ExitStatus check(const WorldOptions& options) {
    const Diagnostics problems = problemsIn(options.world);
    report(problems);
    const auto errors = std::ranges::count(problems, Severity::Error, &Diagnostic::severity);
    const auto warnings = std::ssize(problems) - errors;
    if (options.json) {
        Json listed = Json::array();
        for (const Diagnostic& problem : problems) {
            listed.push_back(
                {{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                 {"file", problem.file},
                 {"line", problem.mark.line},
                 {"column", problem.mark.column},
                 {"message", problem.message}});
        }
        print({{"errors", errors}, {"warnings", warnings}, {"problems", listed}});
    } else {
        fmt::print("{} error{}, {} warning{}\n", errors, errors == 1 ? "" : "s", warnings,
                   warnings == 1 ? "" : "s");
    }
    return errors > 0 ? BadInput : Succeeded;
}

ExitStatus format(const WorldOptions& options) {
    const Plugins plugins = shippedPlugins("behaviour");
    const auto lock = FileLock::acquire(worldFileAt(options.world));
    const auto project =
        lock ? loadProject(options.world, plugins.catalogue()) : lock.diagnostics();
    if (!reportAndCheck(project) ||
        !reportAndCheck(saveProject(*project, project->file, plugins.catalogue()))) {
        return BadInput;
    }
    if (options.json) {
        print({{"file", project->file.string()}});
    }
    return Succeeded;
}

} // namespace populace::cli

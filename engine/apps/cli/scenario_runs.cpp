#include "apps/cli/scenario_runs.h"

#include "core/file.h"
#include "core/outputs.h"
#include "replay/take_file.h"

#include <atomic>
#include <thread>

namespace populace::cli {

// Plain threads, since each simulation has a task arena of its own.
void inParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> workers(jobs > 0 ? static_cast<unsigned>(jobs)
                                               : std::max(std::thread::hardware_concurrency(), 1U));
    for (std::jthread& worker : workers) {
        worker = std::jthread([&] {
            for (std::size_t i = next++; i < count; i = next++) {
                work(i);
            }
        });
    }
}

Status saveFailureTake(const Scenario& scenario, const Verdict& failure,
                       const std::filesystem::path& file) {
    const auto take = recordScenario(scenario, behaviourPlugins(), failure);
    std::error_code unknown;
    const Status allowed =
        std::filesystem::exists(file, unknown) ? checkOutputs({{file, ".take"}}) : Done{};
    if (!take || !allowed) {
        return take ? allowed : take.diagnostics();
    }
    return writeFileWithFolders(file, encodeTake(*take, behaviourPlugins().catalogue()));
}

std::string titleOf(const std::filesystem::path& scenario) {
    const std::string name = scenario.filename();
    return name.ends_with(scenarioSuffix) ? name.substr(0, name.size() - scenarioSuffix.size())
                                          : scenario.stem().string();
}

} // namespace populace::cli

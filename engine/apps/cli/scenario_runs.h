#pragma once

#include "apps/cli/run_setup.h"
#include "scenario/scenario.h"

// What `test` and `sweep` have in common.
namespace populace::cli {

/// Calls `work` for each number below `count`, on `jobs` threads or one for each processor.
void inParallel(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

/// Saves a take of a failure, making its folder if need be.
Status saveFailureTake(const Scenario& scenario, const Verdict& failure,
                       const std::filesystem::path& file);

/// A scenario's file name, without the suffix.
std::string titleOf(const std::filesystem::path& scenario);

} // namespace populace::cli

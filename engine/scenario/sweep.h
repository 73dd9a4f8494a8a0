#pragma once

#include "scenario/scenario.h"
#include "schema/property_path.h"

namespace populace {

/// One property, and the values to try for it.
struct SweepAxis {
    std::string name; ///< As it was given: "mira.vision.distance".
    Handle handle;
    PropertyPath path;
    std::vector<std::string> values;
};

/// Reads "ID.KEY.KEY=A,B,C". The world's own settings go by the id `world`.
Result<SweepAxis> parseAxis(std::string_view text, const Project& project,
                            const Catalogue& catalogue);

/// Reads "50" as the first fifty, and "3-7" or "1,4,9-12" as they say.
Result<std::vector<std::uint32_t>> parseSeeds(std::string_view text);

/// A short text that changes with anything that a run depends on, other than its seed: the world,
/// its assets, the visitors, the expectations and the program's version.
std::string fingerprintOf(const Scenario& scenario, const Catalogue& catalogue);

/// A scenario over every seed and every combination of values. Runs are numbered from 1.
struct Sweep {
    static constexpr std::size_t maxRuns = 10'000'000;

    Scenario scenario;
    std::vector<std::uint32_t> seeds;
    std::vector<SweepAxis> axes;
    std::string fingerprint; ///< The scenario's, which ends each line of the CSV file.

    /// The number of runs, capped at `maxRuns` + 1.
    std::size_t runs() const;
    /// A run's value on each axis.
    std::vector<std::string> valuesOf(std::size_t run) const;
    Result<Scenario> scenarioOf(std::size_t run, const Catalogue& catalogue) const;

    // The lines of its CSV file, which are the same however the runs were shared out.
    std::string header() const;
    /// The cells that say which run it is, with the comma after them.
    std::string keyOf(std::size_t run) const;
    std::string lineOf(std::size_t run, const ScenarioResult& trial) const;
};

} // namespace populace

#include "scenario/sweep.h"

#include "asset/asset_file.h"
#include "core/language.h"
#include "core/version.h"
#include "schema/describe.h"
#include "storage/schema_file.h"
#include "storage/world_text.h"
#include "world/operations.h"
#include "world/runtime_project.h"

#include <fmt/core.h>

#include <ranges>

namespace populace {
namespace {

std::vector<std::string> splitTrimmed(std::string_view text, char between) {
    std::vector<std::string> parts;
    for (const auto part : std::views::split(text, between)) {
        parts.emplace_back(trimmed({part.begin(), part.end()}));
    }
    return parts;
}

Value valueOf(const std::string& text) {
    const auto number = parseNumber(text);
    return number                              ? Value(*number)
           : text == "true" || text == "false" ? Value(text == "true")
                                               : Value(text);
}

Status setAxisValue(World& world, const SweepAxis& axis, const std::string& value,
                    const Catalogue& catalogue) {
    const auto applied =
        apply(world, setValue(world, axis.handle, axis.path, valueOf(value), catalogue), catalogue);
    return applied ? Status(Done{})
                   : error(say("cannot set {} to {}: {}", axis.name, inQuotes(value),
                               applied.diagnostics().front().message));
}

std::optional<std::uint32_t> seedIn(const std::string& text) {
    const double number = parseNumber(text).value_or(-1);
    return number >= 0 && number <= UINT32_MAX && number == std::floor(number)
               ? std::optional(static_cast<std::uint32_t>(number))
               : std::nullopt;
}

} // namespace

Result<SweepAxis> parseAxis(std::string_view text, const Project& project,
                            const Catalogue& catalogue) {
    const std::size_t equals = std::min(text.find('='), text.size());
    SweepAxis axis{.name = std::string(text.substr(0, equals)),
                   .values = splitTrimmed(text.substr(std::min(equals + 1, text.size())), ',')};
    const std::vector<std::string> steps = splitTrimmed(axis.name, '.');
    if (steps.size() < 2 || axis.values.empty()) {
        return error(say("{} is not of the form ID.KEY=A,B, such as mira.vision.distance=4,8",
                         inQuotes(text)));
    }
    const auto handle = project.world.handleOf(steps.front());
    if (!handle && steps.front() != "world") {
        return error(say("nothing in the world is called {}", inQuotes(steps.front())));
    }
    axis.handle = handle.value_or(Handle());
    for (const std::string& step : steps | std::views::drop(1)) {
        const auto index = seedIn(step);
        if (const Value* list = index && !axis.path.empty()
                                    ? valueAt(*project.world.find(axis.handle), axis.path)
                                    : nullptr;
            list != nullptr && list->as<List>() != nullptr && *index < list->as<List>()->size()) {
            axis.path.emplace_back(std::size_t{*index});
        } else {
            axis.path.emplace_back(step);
        }
    }
    for (const std::string& value : axis.values) {
        World world = project.world;
        if (const Status valid = setAxisValue(world, axis, value, catalogue); !valid) {
            return valid.diagnostics();
        }
    }
    return axis;
}

Result<std::vector<std::uint32_t>> parseSeeds(std::string_view text) {
    const Diagnostic fault = error(
        say("{} names no seeds, or over {}; give a count such as 50, or a list such as 1,4,9-12",
            inQuotes(text), Sweep::maxRuns));
    const bool count = text.find_first_of(",-") == std::string_view::npos;
    std::vector<std::uint32_t> seeds;
    for (const std::string& part : splitTrimmed(text, ',')) {
        const std::vector<std::string> ends = splitTrimmed(count ? "1-" + part : part, '-');
        const auto first = ends.empty() ? std::nullopt : seedIn(ends.front());
        const auto last = ends.empty() ? std::nullopt : seedIn(ends.back());
        if (ends.size() > 2 || !first || !last || *last < *first ||
            seeds.size() + (*last - *first) >= Sweep::maxRuns) {
            return fault;
        }
        for (std::uint64_t seed = *first; seed <= *last; ++seed) {
            seeds.push_back(static_cast<std::uint32_t>(seed));
        }
    }
    return seeds.empty() ? Result<std::vector<std::uint32_t>>(fault) : seeds;
}

std::size_t Sweep::runs() const {
    std::size_t count = seeds.size();
    for (const SweepAxis& axis : axes) {
        count = std::min(count * axis.values.size(), maxRuns + 1);
    }
    return count;
}

/// The seed changes fastest, and then the last axis.
std::vector<std::string> Sweep::valuesOf(std::size_t run) const {
    std::vector<std::string> values;
    std::size_t rest = (run - 1) / seeds.size();
    for (const SweepAxis& axis : axes | std::views::reverse) {
        values.insert(values.begin(), axis.values[rest % axis.values.size()]);
        rest /= axis.values.size();
    }
    return values;
}

Result<Scenario> Sweep::scenarioOf(std::size_t run, const Catalogue& catalogue) const {
    Project project = *scenario.project;
    const std::vector<std::string> values = valuesOf(run);
    for (std::size_t i = 0; i < axes.size(); ++i) {
        if (const Status valid = setAxisValue(project.world, axes[i], values[i], catalogue);
            !valid) {
            return valid.diagnostics();
        }
    }
    Scenario one = scenario;
    one.project = std::make_shared<const Project>(std::move(project));
    one.seed = seeds[(run - 1) % seeds.size()];
    return one;
}

std::string fingerprintOf(const Scenario& scenario, const Catalogue& catalogue) {
    Random digest = Random()[productVersion()][static_cast<std::uint64_t>(scenario.length)];
    digest = digest[worldText(withoutComments(scenario.project->world, catalogue), catalogue)];
    digest = digest[schemaFileText(Visit::schema(), capture(scenario.visit))];
    for (const auto& [id, asset] : scenario.project->assets) {
        digest = digest[id][encodeAsset(*asset)];
    }
    for (const Expectation& expectation : scenario.expectations) {
        digest = digest[expectation.text];
    }
    // The letter keeps a spreadsheet from taking it for a number.
    return fmt::format("h{:016x}", digest.bits());
}

std::string Sweep::header() const {
    std::string line = "run,seed,";
    for (const SweepAxis& axis : axes) {
        line += csvCell(axis.name) + ',';
    }
    return line + "passed,failed_at,failure,inputs\n";
}

std::string Sweep::keyOf(std::size_t run) const {
    std::string key = fmt::format("{},{},", run, seeds[(run - 1) % seeds.size()]);
    for (const std::string& value : valuesOf(run)) {
        key += (parseNumber(value) ? value : csvCell(value)) + ',';
    }
    return key;
}

std::string Sweep::lineOf(std::size_t run, const ScenarioResult& trial) const {
    const Verdict* failure = trial.failure();
    return keyOf(run) +
           (failure == nullptr
                ? "1,,"
                : fmt::format("0,{:.3f},{}", secondsAt(failure->tick),
                              csvCell(failure->expectation + ": " + failure->failure))) +
           ',' + fingerprint + '\n';
}

} // namespace populace

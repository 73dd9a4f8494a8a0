#include "apps/cli/plan_import.h"

#include "core/text.h"

#include <nlohmann/json.hpp>

#include <ranges>

namespace populace::cli {
namespace {

Json linesAsJson(const PlanDrawing& plan) {
    Json layers = Json::object();
    for (const auto& [name, lines] : plan.layers) {
        Json& numbers = layers[name] = Json::array();
        for (const auto& [from, to] : lines) {
            numbers.insert(numbers.end(), {from.x, from.y, to.x, to.y});
        }
    }
    return layers;
}

Result<std::vector<std::string>> chooseLayers(const PlanDrawing& plan,
                                              const ImportOptions& options) {
    const auto names = std::views::keys(plan.layers);
    const std::vector<std::string> all(names.begin(), names.end());
    std::vector<std::string> chosen =
        options.layers.empty() ? likelyWallLayers(plan) : options.layers;
    if (chosen.empty()) {
        return error(say("no layer is named like walls; choose with --layers from {}", allOf(all)));
    }
    for (std::string& name : chosen) {
        const auto found = std::ranges::find_if(
            all, [&](const std::string& layer) { return equalsIgnoringCase(layer, name); });
        if (found == all.end()) {
            return error(
                say("it has no lines on a layer {}; choose from {}", inQuotes(name), allOf(all)));
        }
        name = *found;
    }
    return chosen;
}

} // namespace

std::optional<std::size_t> unitOption(const ImportOptions& options) {
    const auto* found = std::ranges::find(lengthUnits, options.units, &LengthUnit::key);
    return found == lengthUnits.end() ? std::nullopt
                                      : std::optional<std::size_t>(found - lengthUnits.begin());
}

Result<Json> importPlan(const PlanDrawing& plan, const ImportOptions& options, World& world,
                        const Catalogue& catalogue) {
    Json described{{"collection", infoOf(Kind::Wall).key}, {"id", plan.name}};
    if (options.storeOnly) {
        described["units"] = plan.unit ? lengthUnits.at(*plan.unit).key : "";
        described["lines"] = linesAsJson(plan);
        return described;
    }
    const auto layers = chooseLayers(plan, options);
    if (!layers) {
        return layers.diagnostics();
    }
    const std::size_t unit =
        unitOption(options) ? *unitOption(options) : guessPlanUnit(plan, *layers);
    const auto adding = addPlanWalls(
        world, plan, {*layers, unit, options.height, options.elevation, options.centre});
    if (!adding) {
        return adding.diagnostics();
    }
    if (const auto applied = apply(world, *adding, catalogue); !applied) {
        return applied.diagnostics();
    }
    described["walls"] = adding->edits.size() - 1;
    described["layers"] = *layers;
    described["units"] = lengthUnits.at(unit).key;
    Diagnostics warnings;
    if (options.units.empty() && plan.unit != unit) {
        warnings.push_back(warning(say("it states no units that fit its size, so it was read in "
                                       "{}; if that is wrong, give --units",
                                       translated(lengthUnits.at(unit).name))));
    }
    return Result<Json>(std::move(described), std::move(warnings));
}

} // namespace populace::cli

#include "spatial/cost_areas.h"

#include "core/language.h"
#include "core/text.h"
#include "schema/describe.h"
#include "world/inheritance.h"
#include "world/navigation_entities.h"
#include "world/original_ids.h"

#include <utility>

namespace populace {
namespace {

std::vector<CostPatch> patchesOf(const CostArea& area, std::uint8_t costClass) {
    std::vector<CostPatch> patches;
    const std::vector<Vec2> points = area.worldPoints();
    if (area.shape == CostArea::Outline::Painted) {
        for (const Vec2 point : points) {
            patches.push_back(
                {{point}, area.brush, area.position.y, costClass, Area::around(point, area.brush)});
        }
    } else if (points.size() > 2) {
        CostPatch& polygon = patches.emplace_back(CostPatch{points, 0, area.position.y, costClass});
        std::ranges::for_each(points, [&](Vec2 point) { polygon.bounds.expandTo(point); });
    }
    return patches;
}

/// Roughly, in square metres.
float sizeOf(const CostArea& area) {
    const std::vector<Vec2> points = area.worldPoints();
    if (area.shape == CostArea::Outline::Painted) {
        return static_cast<float>(points.size()) * square(area.brush);
    }
    float twice = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        twice += cross(points[i - 1] - points[0], points[i] - points[0]);
    }
    return std::abs(twice) / 2;
}

/// The cost for no species, and then for each in turn. The nearest ancestor that is named counts.
std::vector<float> costsOf(const CostArea& area, const World& world,
                           std::span<const std::string> species) {
    std::vector<float> costs(species.size() + 1, area.cost);
    for (std::size_t i = 0; i < species.size() && !area.costs.empty(); ++i) {
        for (const Record* ancestor : inheritanceChain(world, species[i])) {
            const auto named =
                std::ranges::find(area.costs, ancestor->text(idKey), &SpeciesCost::species);
            if (named != area.costs.end()) {
                costs[i + 1] = named->cost;
                break;
            }
        }
    }
    return costs;
}

} // namespace

bool CostPatch::covers(Vec2 point) const {
    if (radius > 0) {
        return lengthSquared(point - points.front()) <= square(radius);
    }
    bool inside = false;
    Vec2 previous = points.back();
    for (const Vec2 corner : points) {
        if ((corner.y > point.y) != (previous.y > point.y) &&
            (cross(corner - previous, point - previous) > 0) == (corner.y > previous.y)) {
            inside = !inside;
        }
        previous = corner;
    }
    return inside;
}

CostAreas::CostAreas(const World& world, Random random, Diagnostics& warnings) {
    std::vector<std::pair<float, CostArea>> areas;
    for (const Handle handle : inOriginalOrder(world, {Kind::Area})) {
        const Record& record = *world.find(handle);
        const auto area = resolve<CostArea>(record, random[originalIdOf(record)]);
        areas.emplace_back(-sizeOf(area), area);
    }
    if (areas.empty()) {
        return;
    }
    std::ranges::stable_sort(areas, {}, &std::pair<float, CostArea>::first);
    std::vector<std::string> species;
    for (const auto& [handle, record] : world.all(Kind::Species)) {
        species.push_back(record->text(idKey));
    }
    std::ranges::sort(species);

    std::vector<std::vector<float>> classes{std::vector<float>(species.size() + 1, 1)};
    for (const auto& [size, area] : areas) {
        const std::vector<float> costs = costsOf(area, world, species);
        const auto costClass =
            static_cast<std::size_t>(std::ranges::find(classes, costs) - classes.begin());
        if (costClass == highStepClass) {
            warnings.push_back(
                {.severity = Severity::Warning,
                 .message = say("{} is ignored, since a world's areas may have at most {} "
                                "different costs; give it the same costs as another",
                                inQuotes(area.id), highStepClass - 1),
                 .entity = area.id});
            continue;
        }
        classes.resize(std::max(classes.size(), costClass + 1), costs);
        std::ranges::move(patchesOf(area, static_cast<std::uint8_t>(costClass)),
                          std::back_inserter(patches_));
    }
    tables_.resize(species.size() + 1);
    for (std::size_t i = 0; i < tables_.size(); ++i) {
        CostTable& table = tables_[i];
        for (std::size_t costClass = 0; costClass < classes.size(); ++costClass) {
            const float cost = table.perMetre.at(costClass) = classes[costClass][i];
            table.cheapest = std::min(table.cheapest, cost);
            table.uniform = table.uniform && cost == 1;
        }
    }
    std::vector<Area> bounds(patches_.size());
    std::ranges::transform(patches_, bounds.begin(), &CostPatch::bounds);
    index_ = AreaIndex(bounds, 2);
}

} // namespace populace

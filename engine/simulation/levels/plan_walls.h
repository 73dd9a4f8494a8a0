#pragma once

#include "levels/level_guess.h"
#include "world/transaction.h"

// Turns the lines of a drawing into a world's walls.

namespace populace {

/// In the drawing's units, with Y up the page. Doubles, since a site plan may lie far out.
using PlanLine = std::array<glm::dvec2, 2>;

struct PlanDrawing {
    std::string name; ///< Starts the ids of its walls.
    std::map<std::string, std::vector<PlanLine>> layers;
    std::optional<std::size_t> unit; ///< The one that it states, as an index into `lengthUnits`.
};

struct PlanSettings {
    std::vector<std::string> layers;
    std::size_t unit = 0;
    float height = 2.5F;
    std::optional<float> elevation;
    bool centred = false;
};

/// The layers whose names suggest walls, columns or windows. A plan's only layer always counts.
std::vector<std::string> likelyWallLayers(const PlanDrawing& plan);

/// The stated unit, unless that gives an absurd size. Otherwise the one that gives walls their
/// usual thickness.
std::size_t guessPlanUnit(const PlanDrawing& plan, const std::vector<std::string>& layers);

/// Adds the walls, and then fits the ground to them in its last edit.
Result<Transaction> addPlanWalls(const World& world, const PlanDrawing& plan,
                                 const PlanSettings& settings);

} // namespace populace

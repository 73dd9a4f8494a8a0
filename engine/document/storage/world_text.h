#pragma once

#include "core/result.h"
#include "schema/catalogue.h"
#include "storage/versions.h"
#include "world/project.h"

namespace populace {

/// Parses a world, and fails on any error. The project has no file and no assets yet.
Result<Project> parseWorld(std::string bytes, const Catalogue& catalogue,
                           std::span<const Upgrade> upgrades = yamlUpgrades());

/// Parses entities that were copied out of a world, and may refer to others that stayed there.
Result<Project> parseWorldPart(std::string bytes, const Catalogue& catalogue);

std::string worldText(const World& world, const Catalogue& catalogue);

} // namespace populace

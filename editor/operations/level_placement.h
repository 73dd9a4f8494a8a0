#pragma once

#include "document/document.h"
#include "levels/level_guess.h"

namespace populace {

/// Places a model as a level: its middle at the point, its lowest floor at the point's height, and
/// the ground fitted round it. The first edit adds the prop.
Transaction placeLevel(const World& world, const std::string& model, const Mesh& mesh,
                       const Vec3& point);

/// The same for a model that has just been imported, after the fixes that the reading asks for.
Result<Transaction> fixAndPlaceLevel(const Project& project, Handle model,
                                     const LevelReading& reading, const Vec3& point);

} // namespace populace

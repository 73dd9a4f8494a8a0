#pragma once

#include "asset/mesh.h"
#include "spatial/area.h"

namespace populace {

Mesh sheetWithHole(const Area& outer, const Area& inner, float height, Colour colour);

/// The mesh of the level ground. It neither covers a hollow of the ground's model, nor z-fights
/// with the model's level parts.
Mesh groundPlaneMesh(const Area& ground, Colour colour, const Mesh& model);

} // namespace populace

#pragma once

#include "asset/mesh.h"
#include "spatial/placed_link.h"

namespace populace {

/// A ladder, an escalator or a lift's shaft, in the world's axes.
Mesh linkMesh(const PlacedLink& link);

/// A lift's car, with the middle of its floor at the origin.
Mesh liftCarMesh();

} // namespace populace

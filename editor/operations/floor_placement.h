#pragma once

#include "document/document.h"
#include "spatial/scenery.h"
#include "world/counting_line.h"

// What edits need in order to put things on floors.

namespace populace {

/// The scenery that things can be put on: all but what is hidden, and what is being moved.
std::shared_ptr<const Scenery> supportingScenery(const Document& document,
                                                 std::span<const Selection> moved = {});

/// The `elevation` that stands a wall on a floor. None if it stands there without one.
std::optional<Value> elevationOn(float floor, Wall wall, const Scenery& scenery);

/// Where a wall stands, at one of its ends.
Vec3 wallFootAt(Vec2 end, const Wall& wall, const Scenery& scenery);

/// A floor's height as it is saved. None for the ground's, which is the default.
std::optional<Value> elevationValue(float floor);

/// A counting line's two ends, at the height of its floor.
std::array<Vec3, 2> endsOf(const CountingLine& line, const Scenery& scenery);

/// A prop as it is in the world, where a part of a model is at its place in the whole.
Prop resolvedProp(const Document& document, const Record& record);

} // namespace populace

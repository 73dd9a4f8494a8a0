#pragma once

#include "core/maths.h"
#include "world/kinds.h"

namespace populace {

/// Moves all that an entity has in the world's axes: its position or its ends, its route, and the
/// places of its members and of its camera keys.
void translateRecord(Kind kind, Record& record, const Vec3& offset);

} // namespace populace

#pragma once

#include "world/entities.h"

namespace populace {

/// The middle of each seat's front edge on a grandstand, in its own axes, and the height of the
/// step on which that sitter's feet are.
struct GrandstandSeat {
    Vec3 edge{0};
    float floor = 0;
};

/// The front row comes first.
std::vector<GrandstandSeat> seatsOfGrandstand(const Prop& prop);

} // namespace populace

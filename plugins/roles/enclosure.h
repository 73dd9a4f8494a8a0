#pragma once

#include "sdk/role.h"

namespace populace::roles {

struct Gap {
    float width = 0;
    Vec2 middle{0};
};

/// The narrowest point of the widest way out from `point` between the fences. There is none if
/// some way out is wider than `wideOpen` all along.
std::optional<Gap> widestWayOut(Vec2 point, std::span<const Fence> fences, float wideOpen);

} // namespace populace::roles

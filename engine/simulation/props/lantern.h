#pragma once

#include "asset/shapes.h"

namespace populace {

// The heights between which a street lamp has its glass.
constexpr float lanternBottom = 3.1F;
constexpr float lanternTop = 3.55F;

/// The glass of a street lamp that stands at the origin.
inline Mesh lanternGlass() {
    return loft(
        std::array{Ring{{0, lanternBottom, 0}, Vec2(0.11F)}, Ring{{0, lanternTop, 0}, Vec2(0.19F)}},
        4, rgb(0xffe9a0));
}

} // namespace populace

#pragma once

#include "scene/render_scene.h"

namespace populace {

/// An atmosphere as the realistic look's light. Colours are linear and include the exposure, and a
/// light of 1 makes a white surface white.
struct Daylight {
    Vec3 sun{0};
    Vec3 zenith{0};
    Vec3 haze{0};
    Vec3 cloud{0};
    Vec3 fromAbove{0}; ///< What falls on a surface that faces up, besides sunlight.
    Vec3 fromBelow{0};
    Vec3 brighterSide{0}; ///< Its length is how much brighter a surface is that faces that way.
};

Daylight daylightOf(const Atmosphere& air);

} // namespace populace

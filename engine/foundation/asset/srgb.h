#pragma once

#include "core/colour.h"
#include "core/maths.h"

#include <glm/gtc/color_space.hpp>

namespace populace {

// Conversions between sRGB and linear colour. They call the C library, so a tick may not use them.

inline Vec3 toLinear(Colour colour) {
    return glm::min(glm::convertSRGBToLinear(Vec3(colour.red, colour.green, colour.blue) / 255.F),
                    1.F);
}

inline Colour fromLinear(const Vec3& light) {
    const Vec3 levels = glm::round(glm::convertLinearToSRGB(light, 2.4F) * 255.F);
    return {static_cast<std::uint8_t>(levels.x), static_cast<std::uint8_t>(levels.y),
            static_cast<std::uint8_t>(levels.z)};
}

} // namespace populace

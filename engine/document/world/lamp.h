#pragma once

#include "core/colour.h"
#include "core/maths.h"
#include "schema/property.h"

namespace populace {

/// A light that the author places. It has no body, and nobody in the world can sense it.
struct Lamp {
    enum class Beam : std::uint8_t { Point, Spot };

    std::string id;
    Beam beam = Beam::Point;
    Vec3 position{0, 2.2F, 0};
    float heading = 0;
    float tilt = 90;
    float halfAngle = 35;
    float softness = 0.3F;
    Colour colour = rgb(0xffe6c4);
    float strength = 3;
    float range = 8;
    float radius = 0.05F;
    bool hidden = false;
    bool locked = false;
    std::string originalId;

    static const Schema& schema();
};

} // namespace populace

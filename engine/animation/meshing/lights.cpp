#include "meshing/lights.h"

#include "asset/srgb.h"
#include "props/lantern.h"

namespace populace {

Light lightOf(const Lamp& lamp) {
    Light light{lamp.position, toLinear(lamp.colour), lamp.strength, lamp.range, lamp.radius};
    if (lamp.beam == Lamp::Beam::Spot) {
        const float tilt = radians(lamp.tilt);
        const float outer = radians(lamp.halfAngle);
        // glTF wants the inner angle to be the smaller.
        light.cone = {atHeight(direction(radians(lamp.heading)) * cosine(tilt), -sine(tilt)),
                      outer * std::min(1 - lamp.softness, 0.99F), outer};
    }
    return light;
}

std::optional<Light> lightOf(const Prop& prop) {
    if (prop.shape != Shape::Lamp || !prop.lit) {
        return std::nullopt;
    }
    return lightOf(
        Lamp{.position = prop.position + Vec3(0, (lanternBottom + lanternTop) / 2, 0) * prop.scale,
             .strength = 5 * square(prop.scale),
             .range = 11 * prop.scale,
             .radius = 0.55F * prop.scale});
}

} // namespace populace

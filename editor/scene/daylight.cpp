#include "scene/daylight.h"

#include "asset/srgb.h"

namespace populace {
namespace {

Vec3 towardGrey(const Vec3& colour, float share) {
    return glm::mix(colour, Vec3(glm::dot(colour, Vec3(0.2126F, 0.7152F, 0.0722F))), share);
}

} // namespace

Daylight daylightOf(const Atmosphere& air) {
    const float exposure = std::exp2(air.exposure);
    // The sun gives no light from under the horizon.
    const Vec3 sun =
        exposure * toLinear(air.sunlight) * glm::smoothstep(-0.02F, 0.05F, air.towardSun.y);
    const Vec3 zenith = exposure * toLinear(air.zenith);
    const Vec3 haze = exposure * toLinear(air.haze);
    // The light of the whole sky, with the colour that the author wants for the shade.
    const Vec3 sky =
        0.32F * (towardGrey(glm::mix(zenith, haze, 0.15F), 0.5F) + exposure * toLinear(air.shade));
    const Vec3 onGround = sky + sun * std::max(air.towardSun.y, 0.F);
    const Vec3 bounced = 0.4F * onGround * towardGrey(toLinear(air.ground), 0.3F);
    // Indoors the light has bounced off many walls, and the eye adapts to it.
    const Vec3 room = towardGrey(1.55F * sky + 0.28F * sun, 0.75F) * Vec3(1.04F, 1, 0.94F);
    const float adapted = 1 + 0.5F * air.indoors;
    const Vec3 sunward = atHeight(unitOr(Vec2(air.towardSun.x, air.towardSun.z), Vec2(0)), 0);
    return {.sun = adapted * sun,
            .zenith = adapted * zenith,
            .haze = adapted * haze,
            .cloud = adapted * (0.6F * sun + sky),
            .fromAbove = glm::mix(sky, room, air.indoors),
            .fromBelow = glm::mix(bounced, 0.72F * room, air.indoors),
            .brighterSide = sunward * glm::mix(0.12F, 0.22F, air.indoors)};
}

} // namespace populace

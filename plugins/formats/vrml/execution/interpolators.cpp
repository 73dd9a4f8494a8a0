#include "formats/vrml/execution/interpolators.h"

#include "formats/vrml/language/spatial.h"

#include <algorithm>
#include <cmath>

namespace populace::vrml {
namespace {

constexpr double hueSectors = 6;

/// The hue is in sixths of the circle, and is 0 for a grey.
glm::dvec3 hsvOf(const glm::dvec3& rgb) {
    const int top = rgb.x >= std::max(rgb.y, rgb.z) ? 0 : rgb.y >= rgb.z ? 1 : 2;
    const double range = rgb[top] - std::min({rgb.x, rgb.y, rgb.z});
    if (range <= 0 || rgb[top] <= 0) {
        return {0, 0, rgb[top]};
    }
    return {2 * top + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / range, range / rgb[top],
            rgb[top]};
}

/// Goes the shorter way round the hues. A grey has no hue, and so takes the other colour's.
std::vector<double> blendInHsv(const glm::dvec3& first, const glm::dvec3& second, double blend) {
    glm::dvec3 from = hsvOf(first);
    glm::dvec3 to = hsvOf(second);
    from.x = from.y > 0 ? from.x : to.x;
    to.x = from.x + (to.y > 0 ? std::remainder(to.x - from.x, hueSectors) : 0);
    const glm::dvec3 hsv = glm::mix(from, to, blend);
    std::vector<double> rgb;
    for (const double primary : {0, 2, 4}) {
        const double distance = std::abs(std::remainder(hsv.x - primary, hueSectors));
        rgb.push_back(hsv.z * (1 - hsv.y * std::clamp(distance - 1, 0., 1.)));
    }
    return rgb;
}

} // namespace

SharedValue interpolated(const Node& interpolator, double fraction) {
    const std::vector<double>& keys = interpolator["key"].numbers;
    const Value& values = interpolator["keyValue"];
    Value result{interpolator["value_changed"].type};
    const std::size_t items = result.type.many && !keys.empty() ? values.items() / keys.size() : 1;
    const std::size_t count = items == 0 ? 0 : std::min(keys.size(), values.items() / items);
    if (count == 0) {
        return nullptr;
    }
    // Keys may be out of order, so a binary search would not do.
    std::size_t to = 0;
    while (to + 1 < count && keys[to] <= fraction) {
        ++to;
    }
    const std::size_t from = to > 0 ? to - 1 : 0;
    const double span = keys[to] - keys[from];
    const double blend = span > 0 ? std::clamp((fraction - keys[from]) / span, 0., 1.) : 1;
    if (result.type.baseType == BaseType::Rotation) {
        const glm::dquat turn = glm::slerp(rotationAt(values, from), rotationAt(values, to), blend);
        const glm::dvec3 along(turn.x, turn.y, turn.z);
        const glm::dvec3 axis = directionOr(along, {0, 0, 1});
        result.numbers = {axis.x, axis.y, axis.z, 2 * std::atan2(glm::length(along), turn.w)};
        return makeShared(std::move(result));
    }
    if (interpolator.is("ColorInterpolator")) {
        result.numbers = blendInHsv(vec3At(values, from), vec3At(values, to), blend);
        return makeShared(std::move(result));
    }
    const std::size_t width = items * result.type.width();
    for (std::size_t part = 0; part < width; ++part) {
        result.numbers.push_back(
            std::lerp(values.number(from * width + part), values.number(to * width + part), blend));
    }
    return makeShared(std::move(result));
}

} // namespace populace::vrml

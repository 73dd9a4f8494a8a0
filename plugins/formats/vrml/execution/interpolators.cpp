#include "formats/vrml/execution/interpolators.h"

#include "formats/vrml/language/spatial.h"

#include <algorithm>

namespace populace::vrml {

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
    const std::size_t width = items * result.type.width();
    for (std::size_t part = 0; part < width; ++part) {
        result.numbers.push_back(
            std::lerp(values.number(from * width + part), values.number(to * width + part), blend));
    }
    return makeShared(std::move(result));
}

} // namespace populace::vrml

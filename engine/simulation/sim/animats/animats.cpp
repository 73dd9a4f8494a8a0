#include "sim/animats/animats.h"

namespace populace {

Vec3 WaterVolume::nearestTo(const Vec3& point, float margin) const {
    const Vec3 local = toLocal(point - base);
    const Vec2 half = glm::max(onGround(size) / 2.F - margin, 0.F);
    return base + atHeight(fromBody(glm::clamp(onGround(local), -half, half), facing),
                           std::clamp(local.y, 0.F, size.y));
}

bool WaterVolume::contains(const Vec3& point) const {
    const Vec3 local = toLocal(point - base);
    return std::abs(local.x) <= size.x / 2 && std::abs(local.z) <= size.z / 2 && local.y >= 0 &&
           local.y <= size.y;
}

Vec2 WaterVolume::span(const Vec3& origin, const Vec3& direction) const {
    const Vec3 from = toLocal(origin - base) - Vec3(0, size.y / 2, 0);
    const Vec3 along = toLocal(direction);
    Vec2 inside(0, std::numeric_limits<float>::max());
    for (int axis = 0; axis < 3; ++axis) {
        const float inverse = 1 / (std::abs(along[axis]) > tiny ? along[axis] : tiny);
        const float middle = -from[axis] * inverse;
        const float half = std::abs(size[axis] / 2 * inverse);
        inside = {std::max(inside.x, middle - half), std::min(inside.y, middle + half)};
    }
    return inside;
}

const WaterVolume* Animats::waterAt(const Vec3& point) const {
    const auto found = std::ranges::find_if(
        waters, [&](const WaterVolume& water) { return water.contains(point); });
    return found != waters.end() ? &*found : nullptr;
}

} // namespace populace

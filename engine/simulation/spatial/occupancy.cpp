#include "spatial/occupancy.h"

namespace populace {
namespace {

/// Cells are a metre across.
glm::ivec2 cellOf(Vec2 point) {
    return glm::floor(point);
}

std::uint64_t cellKey(glm::ivec2 cell) {
    return std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32U |
           static_cast<std::uint32_t>(cell.y);
}

bool overlap(const BodyCylinder& a, const BodyCylinder& b) {
    constexpr float touching = 0.001F;
    return lengthSquared(onGround(a.position - b.position)) <
               square(a.radius + b.radius - touching) &&
           a.position.y < b.position.y + b.stature && b.position.y < a.position.y + a.stature;
}

} // namespace

void Occupancy::add(const BodyCylinder& body) {
    cells_.emplace(cellKey(cellOf(onGround(body.position))),
                   static_cast<std::uint32_t>(bodies_.size()));
    bodies_.push_back(body);
    largestRadius_ = std::max(largestRadius_, body.radius);
}

std::optional<std::uint32_t> Occupancy::findOverlap(const BodyCylinder& body) const {
    const Area near = Area::around(onGround(body.position), body.radius + largestRadius_);
    const glm::ivec2 low = cellOf(near.low);
    const glm::ivec2 high = cellOf(near.high);
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            for (auto [entry, end] = cells_.equal_range(cellKey({x, z})); entry != end; ++entry) {
                if (overlap(body, bodies_[entry->second])) {
                    return entry->second;
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Vec2> findFreePosition(Vec2 wanted, float step, float reach,
                                     const std::function<bool(Vec2)>& isFree) {
    constexpr int maxPerRing = 48;
    float radius = 0;
    for (int ring = 0; radius <= reach; ++ring) {
        const int spots = std::clamp(8 * ring, 1, maxPerRing);
        for (int i = 0; i < spots; ++i) {
            const Vec2 spot = wanted + radius * direction(2 * pi * static_cast<float>(i) /
                                                          static_cast<float>(spots));
            if (isFree(spot)) {
                return spot;
            }
        }
        radius += std::max(step, radius / 8);
    }
    return std::nullopt;
}

} // namespace populace

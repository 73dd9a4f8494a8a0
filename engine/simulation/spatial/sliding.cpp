#include "spatial/scenery.h"

namespace populace {
namespace {

/// Enough for a body wedged in a corner to come to rest.
constexpr int slideIterations = 4;
constexpr float tolerableDepth = 0.002F;

/// Where a step from `from` ends, given the barriers near it.
Vec2 slide(Vec2 from, Vec2 to, float radius, float longestStep, std::span<const Barrier> barriers) {
    const auto depthAt = [&](Vec2 point) {
        float depth = 0;
        for (const Barrier& barrier : barriers) {
            depth = std::max(depth, radius - barrier.distanceTo(point));
        }
        return depth;
    };
    for (const Barrier& barrier : barriers) {
        if (const auto share = barrier.crossing(from, to)) {
            to = glm::mix(from, to, *share / 2);
        }
    }
    for (int round = 0; round < slideIterations && depthAt(to) > 0; ++round) {
        for (const Barrier& barrier : barriers) {
            const Vec2 nearest = closestOnSegment(to, barrier.from, barrier.to);
            if (glm::distance(to, nearest) < radius + barrier.radius) {
                const Vec2 side = rightOf(unitOr(barrier.to - barrier.from, Vec2(0, 1)));
                to = nearest + unitOr(to - nearest, side) * (radius + barrier.radius);
            }
        }
    }
    to = from + noLongerThan(to - from, longestStep);
    const bool crosses = std::ranges::any_of(
        barriers, [&](const Barrier& barrier) { return barrier.crossing(from, to).has_value(); });
    return crosses || depthAt(to) > std::max(depthAt(from), tolerableDepth) ? from : to;
}

} // namespace

Vec2 Scenery::moveAndSlide(const BodyCylinder& body, Vec2 to, float longest) const {
    const Vec2 from = onGround(body.position);
    thread_local std::vector<std::uint32_t> near;
    thread_local std::vector<Barrier> met;
    barriersNear(Area::around(from, body.radius + longest), near);
    met.clear();
    for (const std::uint32_t index : near) {
        const Barrier& barrier = barriers_[index];
        if (barrier.overlapsVertically(body.position.y, body.stature) &&
            barrier.distanceTo(from) < body.radius + longest) {
            met.push_back(barrier);
        }
    }
    return slide(from, to, body.radius, longest, met);
}

} // namespace populace

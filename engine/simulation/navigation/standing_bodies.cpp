#include "navigation/standing_bodies.h"

namespace populace {
namespace {

bool sharesFloorWith(const BodyCylinder& body, float feet) {
    return std::abs(body.position.y - feet) < 1.5F;
}

} // namespace

StandingBodies::StandingBodies(std::vector<Obstacle> obstacles) : obstacles_(std::move(obstacles)) {
    std::vector<NeighbourGrid::Point> points;
    for (const Obstacle& obstacle : obstacles_) {
        points.push_back(
            {onGround(obstacle.body.position), static_cast<std::uint32_t>(points.size())});
        widest_ = std::max(widest_, obstacle.body.radius);
    }
    grid_.sort(points);
}

void StandingBodies::forEachIn(const Area& area, const auto& visit) const {
    thread_local std::vector<SlotRange> runs;
    grid_.rangesIn(area.widened(widest_), runs);
    for (const auto [begin, end] : runs) {
        std::ranges::for_each(grid_.owners().subspan(begin, end - begin), visit);
    }
}

std::size_t StandingBodies::countIn(const Area& area) const {
    std::size_t count = 0;
    forEachIn(area, [&](std::uint32_t /*index*/) { ++count; });
    return count;
}

void StandingBodies::findNear(const Vec3& place, float reach,
                              std::vector<std::uint32_t>& found) const {
    found.clear();
    forEachIn(Area::around(onGround(place), reach), [&](std::uint32_t index) {
        const BodyCylinder& body = obstacles_[index].body;
        if (lengthSquared(onGround(body.position - place)) < square(reach + body.radius) &&
            sharesFloorWith(body, place.y)) {
            found.push_back(index);
        }
    });
}

float StandingBodies::tollAlong(const BodyCylinder& body, const Vec3& to,
                                std::vector<std::uint32_t>* met) const {
    const Vec2 from = onGround(body.position);
    const Vec2 along = onGround(to) - from;
    float toll = 0;
    forEachIn(Area::spanning(from, onGround(to)).widened(body.radius), [&](std::uint32_t index) {
        const Obstacle& obstacle = obstacles_[index];
        const Vec2 offset = onGround(obstacle.body.position) - from;
        const float share = glm::dot(offset, along) / std::max(lengthSquared(along), tiny);
        const float reach = square(body.radius + obstacle.body.radius);
        if (share > 0 && share < 1 && lengthSquared(offset - along * share) < reach &&
            lengthSquared(offset - along) >= reach &&
            sharesFloorWith(obstacle.body, glm::mix(body.position.y, to.y, share))) {
            toll += obstacle.toll;
            if (met != nullptr) {
                met->push_back(index);
            }
        }
    });
    return toll;
}

} // namespace populace

#include "navigation/standing_bodies.h"

namespace populace {
namespace {

bool sharesFloorWith(const BodyCylinder& body, float feet) {
    return std::abs(body.position.y - feet) < 1.5F;
}

bool isWithin(const BodyCylinder& body, float reach, const Vec3& place) {
    return lengthSquared(onGround(body.position - place)) < square(reach + body.radius) &&
           sharesFloorWith(body, place.y);
}

Area areaSweptBy(const BodyCylinder& body, const Vec3& to) {
    return Area::spanning(onGround(body.position), onGround(to)).widened(body.radius);
}

/// Whether a body that goes straight to a place runs into another, and is clear of it at the end.
bool passesThrough(const BodyCylinder& body, const Vec3& to, const BodyCylinder& other) {
    const Vec2 along = onGround(to - body.position);
    const Vec2 offset = onGround(other.position - body.position);
    const float share = glm::dot(offset, along) / std::max(lengthSquared(along), tiny);
    const float reach = square(body.radius + other.radius);
    return share > 0 && share < 1 && lengthSquared(offset - along * share) < reach &&
           lengthSquared(offset - along) >= reach &&
           sharesFloorWith(other, glm::mix(body.position.y, to.y, share));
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

void StandingBodies::findNear(const Vec3& place, float reach,
                              std::vector<std::uint32_t>& found) const {
    found.clear();
    forEachIn(Area::around(onGround(place), reach), [&](std::uint32_t index) {
        if (isWithin(obstacles_[index].body, reach, place)) {
            found.push_back(index);
        }
    });
}

std::size_t StandingBodies::findAlong(const BodyCylinder& body, const Vec3& to,
                                      std::vector<std::uint32_t>& met) const {
    std::size_t tested = 0;
    forEachIn(areaSweptBy(body, to), [&](std::uint32_t index) {
        const BodyCylinder& other = obstacles_[index].body;
        if (passesThrough(body, to, other) || isWithin(other, body.radius, to)) {
            met.push_back(index);
        }
        ++tested;
    });
    return tested;
}

float StandingBodies::tollAlong(const BodyCylinder& body, const Vec3& to) const {
    float toll = 0;
    forEachIn(areaSweptBy(body, to), [&](std::uint32_t index) {
        toll += passesThrough(body, to, obstacles_[index].body) ? obstacles_[index].toll : 0;
    });
    return toll;
}

} // namespace populace

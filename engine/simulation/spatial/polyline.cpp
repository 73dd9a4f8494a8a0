#include "spatial/polyline.h"

namespace populace {

void Polyline::append(const Vec3& point, float longest) {
    constexpr float shortestSegment = 0.01F;
    const Vec3& last = points_.at(count_ - 1);
    const float whole = glm::length(onGround(point - last));
    const float added = std::min(whole, longest - length());
    if (added >= shortestSegment && count_ < maxPoints) {
        perMetre_.at(count_) = (point - last) / whole;
        points_.at(count_) = glm::mix(last, point, added / whole);
        distances_.at(count_) = length() + added;
        ++count_;
    }
}

std::size_t Polyline::segmentAt(float along) const {
    std::size_t end = 1;
    while (end + 1 < count_ && distances_.at(end) <= along) {
        ++end;
    }
    return end;
}

Vec3 Polyline::at(float along) const {
    const std::size_t end = segmentAt(along);
    return points_.at(end - 1) + perMetre_.at(end) * (along - distances_.at(end - 1));
}

Vec2 Polyline::directionAt(float along) const {
    return onGround(perMetre_.at(segmentAt(along)));
}

Polyline::Projection Polyline::project(const Vec3& place, float upTo) const {
    // A segment may run along a landing and then up a flight, so its heights are only rough.
    constexpr float sameFloor = 1.5F;
    Projection nearest;
    for (std::size_t end = 1; end < count_ && distances_.at(end - 1) < upTo; ++end) {
        const Vec3& from = points_.at(end - 1);
        const float start = distances_.at(end - 1);
        const Vec3& perMetre = perMetre_.at(end);
        const float along = std::clamp(glm::dot(onGround(place - from), onGround(perMetre)), 0.F,
                                       std::min(distances_.at(end), upTo) - start);
        const Vec3 offset = from + perMetre * along - place;
        if (const float distance = glm::length(onGround(offset));
            distance < nearest.distance && std::abs(offset.y) < sameFloor) {
            nearest = {start + along, distance};
        }
    }
    return nearest;
}

Area Polyline::areaBetween(float from, float to) const {
    Area area = Area::spanning(onGround(at(from)), onGround(at(to)));
    for (std::size_t i = 1; i < count_ && distances_.at(i) < to; ++i) {
        if (distances_.at(i) > from) {
            area.expandTo(onGround(points_.at(i)));
        }
    }
    return area;
}

} // namespace populace

#include "spatial/scenery.h"

// One step of a body through the scenery.

namespace populace {
namespace {

/// Enough for a body wedged in a corner to come to rest.
constexpr int slideIterations = 4;
constexpr float tolerableDepth = 0.002F;

/// Where a step from `from` ends. The barriers near it are thickened by the body's standoff.
Vec2 slideAmong(Vec2 from, Vec2 to, float longestStep, std::span<const Barrier> barriers) {
    const auto depthAt = [&](Vec2 point) {
        float depth = 0;
        for (const Barrier& barrier : barriers) {
            depth = std::max(depth, -barrier.distanceTo(point));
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
            if (glm::distance(to, nearest) < barrier.radius) {
                const Vec2 side = rightOf(unitOr(barrier.to - barrier.from, Vec2(0, 1)));
                to = nearest + unitOr(to - nearest, side) * barrier.radius;
            }
        }
    }
    to = from + noLongerThan(to - from, longestStep);
    const bool crosses = std::ranges::any_of(
        barriers, [&](const Barrier& barrier) { return barrier.crossing(from, to).has_value(); });
    return crosses || depthAt(to) > std::max(depthAt(from), tolerableDepth) ? from : to;
}

} // namespace

Vec2 Scenery::slide(const BodyCylinder& body, Vec2 to, float longest) const {
    const Vec2 from = onGround(body.position);
    const Area reach = Area::around(from, body.radius + longest);
    thread_local std::vector<Barrier> near;
    barriersIn({atHeight(reach.low, body.position.y),
                atHeight(reach.high, body.position.y + body.stature)},
               near);
    std::size_t met = 0;
    for (Barrier barrier : near) {
        const float standoff = barrier.standoff(body);
        barrier.radius += standoff;
        if (standoff > 0 && barrier.distanceTo(from) < longest) {
            near[met++] = barrier;
        }
    }
    return slideAmong(from, to, longest, std::span(near).first(met));
}

Vec3 Scenery::walk(const BodyCylinder& body, Vec2 to, float longest) const {
    const Vec2 from = onGround(body.position);
    const auto stepTo = [&](Vec2 wanted) -> std::optional<Vec3> {
        const Vec2 end = longest > 0 ? slide(body, wanted, longest) : wanted;
        const auto footing = footingAt(body.at(atHeight(end, body.position.y)));
        return footing ? std::optional(atHeight(end, *footing)) : std::nullopt;
    };
    if (const auto straight = stepTo(to)) {
        return *straight;
    }
    // At a drop or a low ceiling it keeps the part of its step that goes along the edge.
    for (const float angle : {20.F, -20.F, 45.F, -45.F, 70.F, -70.F}) {
        const Vec2 turn = direction(radians(angle));
        if (const auto aside = stepTo(from + fromBody(turn, to - from) * turn.y)) {
            return *aside;
        }
    }
    return body.position;
}

Vec3 Scenery::fly(const BodyCylinder& body, const Vec3& to, float longest) const {
    const Vec3 middle(0, body.stature / 2, 0);
    const float centre = body.position.y + middle.y;
    thread_local std::vector<SurfaceHit> surfaces;
    // The heights between which its feet may be at a point, without leaving the space that it is
    // in.
    const auto roomAt = [&](Vec2 point) {
        surfacesAt(point, anyHeight, surfaces);
        Interval room = anyHeight;
        for (const SurfaceHit& surface : surfaces) {
            if (surface.height <= centre) {
                room.from = std::max(room.from, surface.height);
            } else {
                room.to = std::min(room.to, surface.height - body.stature);
            }
        }
        return room;
    };
    Vec2 end = slide(body, onGround(to), longest);
    Interval room = roomAt(end);
    const bool pierces =
        !meshes_.empty() && findOccluder(body.position + middle, atHeight(end, centre)) != nullptr;
    if (pierces || room.from > room.to) {
        end = onGround(body.position);
        room = roomAt(end);
    }
    const float floor = room.from > anyHeight.from ? room.from : floorNear(body.position);
    return atHeight(end, std::max(std::min(to.y, room.to), floor));
}

} // namespace populace

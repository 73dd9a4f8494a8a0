#include "triangle_contacts.h"

namespace populace::forces {
namespace {

using Corners = std::array<Vec3, 3>;

Vec3 nearestOnTriangle(const Corners& corners, const Vec3& normal, const Vec3& point) {
    Vec3 nearest = corners[0];
    bool inside = true;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3& from = corners.at(i);
        const Vec3 edge = corners.at((i + 1) % corners.size()) - from;
        inside = inside && glm::dot(glm::cross(edge, point - from), normal) >= 0;
        const float share = glm::dot(point - from, edge) / std::max(lengthSquared(edge), tiny);
        const Vec3 onEdge = from + edge * std::clamp(share, 0.F, 1.F);
        nearest = lengthSquared(onEdge - point) < lengthSquared(nearest - point) ? onEdge : nearest;
    }
    return inside ? point - normal * glm::dot(point - corners[0], normal) : nearest;
}

/// By the better of two separating axes: the triangle's normal, and the line from its nearest
/// point.
Separation separationFrom(const Corners& corners, const Body& body, const PhysicsState& mover) {
    const Vec3 normal = unitOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), up);
    const Vec3 away = mover.position - nearestOnTriangle(corners, normal, mover.position);
    const auto along = [&](const Vec3& axis) {
        return Separation{axis, glm::dot(away, axis) - extentOf(body, mover, -axis)};
    };
    const Separation byFace = along(glm::dot(away, normal) < 0 ? -normal : normal);
    const Separation byEdge = along(unitOr(away, byFace.normal));
    return byEdge.gap > byFace.gap + 1e-4F ? byEdge : byFace;
}

} // namespace

void fromTriangles(const Substep& step, std::uint32_t agent, std::uint32_t thing, float reach,
                   std::vector<Separation>& found) {
    constexpr float furthest = 3;
    constexpr std::size_t maxSides = 6;
    const Body& body = step.model.body(agent);
    // The engine keeps a walker on its floor, which would otherwise push it as a wall does.
    const bool walks = body.sort == FieldEntity::Category::Walker;
    if (!step.tick.trianglesIn) {
        return;
    }
    const PhysicsState& mover = step.mover(agent);
    const Aabb box = boxOf(body, mover, agent).widened(std::min(reach, furthest) + 0.01F);
    const Vec3 low = box.low + up * (walks ? std::min(reach, furthest) + body.halfSize.y : 0);
    std::vector<Separation> all;
    for (const Corners& corners : step.tick.trianglesIn(thing, low, box.high)) {
        all.push_back(separationFrom(corners, body, mover));
    }
    const auto order = [](const Separation& it) {
        return std::tuple(it.gap, it.normal.x, it.normal.y, it.normal.z);
    };
    std::ranges::sort(all, {}, order);
    // A nearer triangle hides those that face much the same way. A ball would otherwise catch on
    // the seams of a flat floor.
    const std::size_t first = found.size();
    for (const Separation& next : all) {
        if (found.size() - first < maxSides && std::ranges::none_of(
                                                   std::span(found).subspan(first),
                                                   [&](const Separation& kept) {
                                                       return glm::dot(kept.normal, next.normal) >
                                                              0.8F;
                                                   })) {
            found.push_back(next);
        }
    }
}

} // namespace populace::forces

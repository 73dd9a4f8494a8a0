#include "convex_hull.h"

#include <limits>

namespace populace::forces {
namespace {

constexpr float coplanarTolerance = 1e-4F;

} // namespace

ConvexHull::ConvexHull(const Mesh& convex) {
    for (const Vertex& vertex : convex.vertices) {
        if (std::ranges::count(corners_, vertex.position) == 0) {
            corners_.push_back(vertex.position);
        }
    }
    for (const Triangle& triangle : convex.triangles) {
        const auto corner = [&](std::size_t i) {
            return convex.vertices[triangle[i % 3]].position;
        };
        const Vec3 normal = unitOr(glm::cross(unitOr(corner(1) - corner(0), Vec3(0)),
                                              unitOr(corner(2) - corner(0), Vec3(0))),
                                   Vec3(0));
        if (normal == Vec3(0)) {
            continue;
        }
        const auto same = [&](const Plane& plane) {
            return glm::distance(plane.normal, normal) < coplanarTolerance;
        };
        if (std::ranges::none_of(planes_, same)) {
            planes_.push_back({normal, extent(normal)});
        }
        for (std::size_t i = 0; i < 3; ++i) {
            if (std::ranges::count(edges_, std::array{corner(i + 1), corner(i)}) == 0) {
                edges_.push_back({corner(i), corner(i + 1)});
            }
        }
    }
}

float ConvexHull::extent(const Vec3& axis) const {
    float furthest = std::numeric_limits<float>::lowest();
    for (const Vec3& corner : corners_) {
        furthest = std::max(furthest, glm::dot(corner, axis));
    }
    return furthest;
}

Separation ConvexHull::separationFrom(const Vec3& point) const {
    const auto overFace = [&](const Vec3& at) {
        Separation best{.gap = std::numeric_limits<float>::lowest()};
        for (const auto& [normal, offset] : planes_) {
            if (const float gap = glm::dot(at, normal) - offset; gap > best.gap) {
                best = {normal, gap};
            }
        }
        return best;
    };
    const Separation face = overFace(point);
    if (face.gap <= 0 || overFace(point - face.normal * face.gap).gap < coplanarTolerance) {
        return face;
    }
    Vec3 shortest(std::numeric_limits<float>::max());
    for (const auto& [from, to] : edges_) {
        const float share = glm::dot(point - from, to - from) / lengthSquared(to - from);
        const Vec3 away = point - from - (to - from) * std::clamp(share, 0.F, 1.F);
        shortest = lengthSquared(away) < lengthSquared(shortest) ? away : shortest;
    }
    return {unitOr(shortest, face.normal), glm::length(shortest)};
}

Separation ConvexHull::separationFrom(const PhysicsState& own, const ConvexHull& agent,
                                      const PhysicsState& agents) const {
    Separation best{.gap = std::numeric_limits<float>::lowest()};
    for (const Plane& plane : planes_) {
        const Vec3 normal = own.rotation * plane.normal;
        const float gap = glm::dot(agents.position - own.position, normal) - plane.offset -
                          agent.extent(glm::conjugate(agents.rotation) * -normal);
        best = gap > best.gap ? Separation{normal, gap} : best;
    }
    return best;
}

} // namespace populace::forces

#pragma once

#include "asset/mesh.h"
#include "sdk/mover.h"

#include <glm/gtc/quaternion.hpp>

namespace populace::forces {

/// The signed distance between two surfaces, and the normal from the other toward the agent.
/// Overlap is negative.
struct Separation {
    Vec3 normal{0, 1, 0};
    float gap = 0;
};

/// A convex shape, in its thing's axes.
class ConvexHull {
public:
    explicit ConvexHull(const Mesh& convex);

    /// The support distance: how far the hull extends along a direction.
    float extent(const Vec3& axis) const;
    Separation separationFrom(const Vec3& point) const;
    /// Separating axis test against this hull's own faces. The result may be less than the true
    /// gap, but never more.
    Separation separationFrom(const PhysicsState& own, const ConvexHull& agent,
                              const PhysicsState& agents) const;

private:
    struct Plane {
        Vec3 normal{0};
        float offset = 0;
    };

    std::vector<Plane> planes_;
    std::vector<Vec3> corners_;
    std::vector<std::array<Vec3, 2>> edges_;
};

} // namespace populace::forces

#pragma once

#include "asset/mesh.h"
#include "sdk/mover.h"

#include <glm/gtc/quaternion.hpp>

namespace populace::forces {

/// How far apart two surfaces are, and the way from the other to the agent. Overlap is negative.
struct Separation {
    Vec3 normal{0, 1, 0};
    float gap = 0;
};

/// A convex shape, in its thing's axes.
class ConvexHull {
public:
    explicit ConvexHull(const Mesh& convex);

    /// How far it reaches along a direction.
    float extent(const Vec3& axis) const;
    Separation separationFrom(const Vec3& point) const;
    /// By the face of its own that parts them best. It may fall short of the true gap, but never
    /// exceeds it.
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

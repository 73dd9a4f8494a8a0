#pragma once

#include "box_grid.h"
#include "substep.h"

// The narrow phase of collision detection: the distances between things' surfaces.

namespace populace::forces {

/// How far a thing may move in a step, with a margin for a change of speed.
inline float maxTravelOf(const PhysicsState& mover, float seconds) {
    constexpr float slack = 0.02F;
    return glm::length(mover.velocity) * seconds + slack;
}

Aabb boxOf(const Body& body, const PhysicsState& mover, std::uint32_t index);

/// How far a body extends from its centre along a direction.
float extentOf(const Body& body, const PhysicsState& mover, const Vec3& axis);

/// Replaces `found` with a separation for each pair of their parts. The ground's parts are its top,
/// its four edges, and the visitors' blocks that are within the step's reach.
/// Triangles further off than `reach` are left out.
void findSeparations(const Substep& step, std::uint32_t agent, std::uint32_t other, float reach,
                     std::vector<Separation>& found);

} // namespace populace::forces

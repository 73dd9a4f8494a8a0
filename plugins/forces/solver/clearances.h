#pragma once

#include "box_grid.h"
#include "step.h"

// How near the surfaces of things are to each other.

namespace populace::forces {

/// How far a thing may go in a step, with room for a change of speed.
inline float maxTravelOf(const PhysicsState& mover, float seconds) {
    constexpr float slack = 0.02F;
    return glm::length(mover.velocity) * seconds + slack;
}

Aabb boxOf(const Body& body, const PhysicsState& mover, std::uint32_t index);

/// How far a body reaches from its middle along a direction.
float extentOf(const Body& body, const PhysicsState& mover, const Vec3& axis);

/// Replaces `found` with one for each pair of their parts. The ground's are its top, and then its
/// four edges.
void findSeparations(const Substep& step, std::uint32_t agent, std::uint32_t other,
                     std::vector<Separation>& found);

} // namespace populace::forces

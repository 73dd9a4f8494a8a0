#pragma once

#include "core/maths.h"

#include <glm/gtc/quaternion.hpp>

// Rotations that every processor computes alike. GLM's call the C library's trigonometry.

namespace populace {

using Quat = glm::quat;

/// A rotation about a unit axis.
inline Quat turned(float angle, const Vec3& axis) {
    return glm::normalize(Quat(cosine(angle / 2), axis * sine(angle / 2)));
}

/// About X, then Y, then Z.
inline Quat eulerRotation(const Vec3& angles) {
    return turned(angles.z, {0, 0, 1}) * turned(angles.y, {0, 1, 0}) * turned(angles.x, {1, 0, 0});
}

/// Half the angle of the shorter turn from one rotation to another.
inline float halfAngleBetween(const Quat& a, const Quat& b) {
    const Quat turn = glm::conjugate(a) * b;
    return headingOf({glm::length(Vec3(turn.x, turn.y, turn.z)), std::abs(turn.w)});
}

/// Spherical linear interpolation, the shorter way round.
inline Quat interpolateRotation(const Quat& from, const Quat& to, float fraction) {
    // Between rotations that are nearly equal, this floor makes it linear.
    const float angle = std::max(halfAngleBetween(from, to), 1e-3F);
    return glm::normalize(from * sine((1 - fraction) * angle) +
                          (glm::dot(from, to) < 0 ? -to : to) * sine(fraction * angle));
}

} // namespace populace

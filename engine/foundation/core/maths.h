#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

// Deterministic maths. Everything here uses only + - * /, square roots and comparisons, which every
// processor rounds alike. The C library's trigonometry does not, so a tick must not call it.

namespace populace {

/// A place or direction on the ground. Its `y` is the world's Z.
using Vec2 = glm::vec2;
using Vec3 = glm::vec3;

constexpr float pi = std::numbers::pi_v<float>;
constexpr float tiny = 1e-6F;

constexpr float radians(float angle) {
    return angle * (pi / 180);
}

constexpr float degrees(float angle) {
    return angle * (180 / pi);
}

constexpr float square(float value) {
    return value * value;
}

inline Vec2 onGround(const Vec3& point) {
    return {point.x, point.z};
}

inline Vec3 atHeight(Vec2 point, float height) {
    return {point.x, height, point.y};
}

/// Positive when `b` lies to the right of `a`, seen from above.
inline float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline Vec2 rightOf(Vec2 forward) {
    return {-forward.y, forward.x};
}

template <class Vector>
float lengthSquared(const Vector& vector) {
    return glm::dot(vector, vector);
}

template <class Vector>
Vector unitOr(const Vector& vector, const Vector& otherwise) {
    const float length = glm::length(vector);
    return length > tiny ? vector / length : otherwise;
}

template <class Vector>
Vector noLongerThan(const Vector& vector, float limit) {
    const float squared = lengthSquared(vector);
    return squared > square(limit) ? vector * (limit / std::sqrt(squared)) : vector;
}

/// The same angle within -pi to pi.
inline float wrapped(float angle) {
    const float turns = angle * (0.5F / pi);
    return angle -
           2 * pi * static_cast<float>(static_cast<int>(turns + std::copysign(0.5F, turns)));
}

// Coefficients of x, x³, x⁵ and so on. They hold for angles up to a quarter turn, and slopes up to
// 1.
constexpr std::array sineTerms{1.F,         -1 / 6.F,     1 / 120.F,
                               -1 / 5040.F, 1 / 362880.F, -1 / 39916800.F};
constexpr std::array arctangentTerms{0.999866F, -0.3302995F, 0.180141F, -0.085133F, 0.0208351F};

/// `x` times a polynomial in its square.
template <std::size_t Count>
float oddSeries(float x, const std::array<float, Count>& terms) {
    float sum = terms.back();
#pragma GCC unroll 8
    for (std::size_t i = 2; i <= Count; ++i) {
        sum = terms[Count - i] + x * x * sum;
    }
    return x * sum;
}

inline float sine(float angle) {
    const float within = wrapped(angle);
    return oddSeries(std::copysign(std::min(std::abs(within), pi - std::abs(within)), within),
                     sineTerms);
}

inline float cosine(float angle) {
    return sine(angle + pi / 2);
}

/// The unit vector of a heading: 0 is +Z, and a quarter turn is +X.
inline Vec2 direction(float heading) {
    return {sine(heading), cosine(heading)};
}

/// The heading of a direction, accurate to 2e-5 radians. The zero vector has heading 0.
inline float headingOf(Vec2 vector) {
    const float across = std::abs(vector.x);
    const float along = std::abs(vector.y);
    const float octant = oddSeries(
        std::min(across, along) / std::max(std::max(across, along), 1e-30F), arctangentTerms);
    const float quadrant = across > along ? pi / 2 - octant : octant;
    return std::copysign(vector.y < 0 ? pi - quadrant : quadrant, vector.x);
}

/// The turn that takes direction `from` to `to`. A turn to the left is positive.
inline float turnBetween(Vec2 from, Vec2 to) {
    return headingOf({-cross(from, to), glm::dot(from, to)});
}

/// Takes a vector from the axes of a body that faces `facing` (+Z ahead) to the world's.
inline Vec2 fromBody(Vec2 local, Vec2 facing) {
    return facing * local.y - rightOf(facing) * local.x;
}

inline Vec2 closestOnSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const float share = glm::dot(point - from, along) / std::max(lengthSquared(along), tiny);
    return from + along * std::clamp(share, 0.F, 1.F);
}

} // namespace populace

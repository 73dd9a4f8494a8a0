#pragma once

#include "core/maths.h"

#include <vector>

// The masses, springs and skin of a fish at rest. Lengths are in body lengths, and it faces +Z.

namespace populace::fish {

/// The nose, five rings of four, and the two tips of the tail fin.
constexpr std::size_t massCount = 23;
constexpr std::size_t ringCount = 5;
/// The segments that have muscles: two along each side.
constexpr std::size_t muscleSegments = 3;

using MassVectors = std::array<Vec3, massCount>;

enum Corner : std::uint8_t { TopLeft, TopRight, BottomRight, BottomLeft };

constexpr std::uint8_t noseMass = 0;
constexpr std::uint8_t tailTop = massCount - 2;
constexpr std::uint8_t tailBottom = massCount - 1;

constexpr std::uint8_t ringMass(std::size_t ring, std::size_t corner) {
    return static_cast<std::uint8_t>(1 + 4 * ring + corner % 4);
}

struct Proportions {
    float width = 0;
    float depth = 0;
    float tail = 0; ///< The height of the tail fin.

    bool operator==(const Proportions&) const = default;
};

struct BodyPlan {
    struct Spring {
        std::uint8_t from = 0;
        std::uint8_t to = 0;
        float length = 0;
        // The rest is for a muscle.
        std::uint8_t segment = 0;
        float side = 0; ///< 1 on the left and -1 on the right. Zero for a passive spring.
    };
    /// A corner of a segment, with the three masses next to it. Its volume at rest is positive.
    struct Tetrahedron {
        std::array<std::uint8_t, 4> masses{};
        float volume = 0;     ///< Six times the true one.
        float compliance = 0; ///< The sum of the squares of that volume's gradients.
    };
    /// Its corners go anticlockwise, seen from outside. A triangle repeats one.
    using Panel = std::array<std::uint8_t, 4>;

    explicit BodyPlan(const Proportions& proportions);

    MassVectors masses{}; ///< About their centre.
    std::vector<Spring> springs;
    std::vector<Tetrahedron> flesh;
    std::vector<Panel> skin;
};

/// How six times a tetrahedron's volume changes as each of its masses moves.
inline std::array<Vec3, 4> volumeGradients(const MassVectors& at,
                                           const BodyPlan::Tetrahedron& one) {
    const auto [origin, a, b, c] = one.masses;
    const Vec3 ofA = glm::cross(at[b] - at[origin], at[c] - at[origin]);
    const Vec3 ofB = glm::cross(at[c] - at[origin], at[a] - at[origin]);
    const Vec3 ofC = glm::cross(at[a] - at[origin], at[b] - at[origin]);
    return {-ofA - ofB - ofC, ofA, ofB, ofC};
}

inline float volumeOf(const MassVectors& at, const BodyPlan::Tetrahedron& one) {
    const auto [origin, a, b, c] = one.masses;
    return glm::dot(at[a] - at[origin], glm::cross(at[b] - at[origin], at[c] - at[origin]));
}

} // namespace populace::fish

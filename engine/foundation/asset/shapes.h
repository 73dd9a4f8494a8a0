#pragma once

#include "asset/mesh.h"

#include <span>

namespace populace {

/// One horizontal cross-section of a lofted shape: an ellipse around `centre`.
struct Ring {
    Vec3 centre{0};
    Vec2 radii{0}; ///< Along X and Z.
};

/// A closed surface over rings, listed from the bottom up. Four sides make a box whose half extents
/// are the radii.
Mesh loft(std::span<const Ring> rings, std::uint32_t sides, Colour colour);

/// Each of these has the middle of its base at `base`.
Mesh box(Vec3 base, Vec3 size, Colour colour);
Mesh cylinder(Vec3 base, Vec3 size, Colour colour, std::uint32_t sides = 16);
Mesh cone(Vec3 base, Vec3 size, Colour colour, std::uint32_t sides = 12);
Mesh ball(Vec3 base, Vec3 size, Colour colour, std::uint32_t sides = 10);
/// Two slopes that meet in a ridge along X.
Mesh roof(Vec3 base, Vec3 size, Colour colour);

void append(Mesh& to, const Mesh& more);
/// Scales a mesh, turns it to a heading in radians, and moves it.
Mesh placedAt(Mesh mesh, Vec3 position, float heading, float scale = 1);

} // namespace populace

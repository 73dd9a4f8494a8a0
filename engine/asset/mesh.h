#pragma once

#include "core/colour.h"
#include "core/maths.h"

#include <array>
#include <cstdint>
#include <vector>

namespace populace {

struct Vertex {
    Vec3 position{0};
    Colour colour;

    bool operator==(const Vertex&) const = default;
};

/// Indices of vertices, anticlockwise seen from outside.
using Triangle = std::array<std::uint32_t, 3>;

/// Flat-shaded triangles, in metres with Y up.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;

    bool operator==(const Mesh&) const = default;
};

} // namespace populace

#pragma once

#include "core/colour.h"
#include "core/maths.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace populace {

constexpr std::int16_t noImage = -1;

/// A texture: red, green, blue and alpha bytes in sRGB, row after row from the top.
struct Image {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<std::uint8_t> bytes;
    std::string missing; ///< The name of the file that it stands in for, if it is a placeholder.

    bool operator==(const Image&) const = default;
};

constexpr std::uint8_t opaque = 255;
constexpr std::uint8_t noCrease = 255;

/// A triangle's corners have the same `image`, `opacity` and `crease`.
struct Vertex {
    Vec3 position{0};
    Colour colour;                ///< Multiplies the texture's colour, if there is one.
    std::int16_t image = noImage; ///< An index into the asset's images.
    std::uint8_t opacity = opaque;
    /// Faces that meet at less than this many degrees are shaded as one curved surface, and colours
    /// blend across each. With none, scenery has flat faces and a figure is smooth all over.
    std::uint8_t crease = noCrease;
    Vec2 uv{0}; ///< From the image's top left. Repeats outside 0 to 1.

    bool operator==(const Vertex&) const = default;
};

/// Indices of vertices, anticlockwise seen from outside.
using Triangle = std::array<std::uint32_t, 3>;

/// A triangle mesh in metres, with Y up. Normals are not stored: they are computed from the posed
/// shape.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;

    bool operator==(const Mesh&) const = default;
};

/// A run of a mesh's vertices that clips show, hide, recolour or reshape as one. No triangle has
/// corners both inside and outside it.
struct Patch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    /// The patch's triangles, if it is hidden at rest. They are kept out of the mesh, so that
    /// drawing and collision can ignore patches.
    std::vector<Triangle> hidden;

    bool holds(std::uint32_t vertex) const { return vertex >= first && vertex - first < count; }
    bool operator==(const Patch&) const = default;
};

} // namespace populace

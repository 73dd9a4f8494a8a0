#pragma once

#include "core/colour.h"
#include "core/maths.h"

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace populace {

constexpr std::int16_t noMaterial = -1;
constexpr std::size_t maxUvSets = 4;
constexpr std::uint8_t opaque = 255;
constexpr std::uint8_t noCrease = 255;

/// A triangle's corners have the same `material` and `crease`, and all or none have a normal.
struct Vertex {
    Vec3 position{0};
    Colour colour; ///< Multiplies the material's base colour.
    /// An index into the asset's materials. With none, it is matt and white.
    std::int16_t material = noMaterial;
    std::uint8_t opacity = opaque; ///< If less, it is blended, whatever its material's alpha mode.
    /// For a vertex with no normal. Faces that meet at less than this many degrees are shaded as
    /// one curved surface, and colours blend across each. With none, scenery has flat faces and a
    /// figure is smooth all over.
    std::uint8_t crease = noCrease;
    Vec2 uv{0};           ///< From the image's top left.
    Vec3 normal{0};       ///< Of unit length, or zero for none.
    glm::vec4 tangent{0}; ///< As in glTF, with the handedness in `w`; or zero for none.
    std::array<Vec2, maxUvSets - 1> moreUvs{};

    Vec2& uvSet(std::size_t set) { return set == 0 ? uv : moreUvs.at(set - 1); }
    const Vec2& uvSet(std::size_t set) const { return set == 0 ? uv : moreUvs.at(set - 1); }
    bool hasNormal() const { return normal != Vec3(0); }
    /// Rotates the normal and the tangent, and leaves the position.
    void turnAxes(const glm::mat3& rotation) {
        normal = rotation * normal;
        tangent = {rotation * Vec3(tangent), tangent.w};
    }
    bool operator==(const Vertex&) const = default;
};

/// Indices of vertices, anticlockwise seen from outside.
using Triangle = std::array<std::uint32_t, 3>;

/// A triangle mesh in metres, with Y up.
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

#pragma once

#include "asset/asset.h"
#include "asset/bones.h"

// To replace a surface's colour, it is first made neutral: grey, and white where it is lit. A
// colour that multiplies it then shows with the surface's own light and shade.

namespace populace {

/// An asset's triangles, with what tells their surfaces apart.
struct Surfaces {
    const Asset& asset;
    std::span<const Triangle> triangles;
    std::vector<std::string_view> parts; ///< For each triangle.
    std::span<const Bone> bones;         ///< For each vertex of a human figure.

    const Vertex& firstCorner(std::size_t triangle) const {
        return asset.mesh.vertices[triangles[triangle].front()];
    }
};

float areaOfTriangle(const Mesh& mesh, const Triangle& corners);

/// For each triangle, whether it is of the material that covers most of a human figure's trunk, or
/// of any other model. Where one texture or colour covers a whole person, the head and hands are
/// left out.
std::vector<bool> findMainSurface(const Surfaces& surfaces);

/// The brightness, from 0 to 1, of the vertex colours in the lit parts of a surface.
float vertexBrightnessOf(const Mesh& mesh, std::span<const Triangle> surface);
/// The grey for a colour of a surface whose lit parts have this brightness.
Colour neutralColour(Colour colour, float brightness);

/// Adds a neutral copy of the material of some of an asset's triangles, with its images.
void addNeutralMaterial(Asset& model, const Asset& asset, std::span<const Triangle> surface);

} // namespace populace

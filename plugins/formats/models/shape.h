#pragma once

#include "asset/asset.h"

#include <span>

struct aiMesh; // NOLINT(readability-identifier-naming): the name is Assimp's

namespace populace::models {

/// A mesh in its own axes.
struct Shape {
    Mesh mesh;
    std::vector<Influences> skin; ///< One for each vertex, or none.
};

/// The source's triangles. Vertices that are alike in every way become one, and those that no
/// triangle uses are left out. `vertices`, and any `skin`, have one for each of the source's.
Shape weldedShape(const aiMesh& source, std::span<const Vertex> vertices,
                  std::span<const Influences> skin);

std::size_t countTriangles(const aiMesh& source);

} // namespace populace::models

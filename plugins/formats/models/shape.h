#pragma once

#include "asset/mesh.h"

#include <span>

struct aiMesh; // NOLINT(readability-identifier-naming): the name is Assimp's

namespace populace::models {

/// The mesh's triangles in its own axes. Vertices of one place and colour become one, and those
/// that no triangle uses are left out. `colours` has one for each of the source's vertices.
Mesh weldedShape(const aiMesh& source, std::span<const Colour> colours);

std::size_t countTriangles(const aiMesh& source);

} // namespace populace::models

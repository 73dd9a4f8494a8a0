#pragma once

#include "asset/mesh.h"

#include <map>
#include <unordered_map>

namespace populace::writers {

/// The triangles of a mesh that have one material, with only the vertices that they use.
struct Primitive {
    std::int16_t material = noMaterial;
    bool translucent = false;            ///< Whether its vertices' opacity counts.
    std::vector<std::uint32_t> vertices; ///< In the mesh.
    std::vector<std::uint32_t> corners;  ///< In `vertices`.
    std::unordered_map<std::uint32_t, std::uint32_t> known; ///< The inverse of `vertices`.
};

/// Divides a mesh by material, by translucency, and by whether it has normals.
std::vector<Primitive> primitivesOf(const Mesh& mesh);

} // namespace populace::writers

#pragma once

#include "asset/mesh.h"

namespace populace {

/// A mesh with a normal at each vertex. It starts with the vertices that it was made from. After
/// them come copies of those that a crease runs through.
struct ShadedMesh {
    Mesh mesh;
    std::vector<Vec3> normals;
    std::vector<std::uint32_t> copied; ///< For each copy, the vertex that it is of.

    /// Takes a list with an item for each vertex as it was, and adds those of the copies.
    template <class Item>
    std::vector<Item> extended(std::vector<Item> items) const {
        items.reserve(items.size() + copied.size());
        for (const std::uint32_t vertex : copied) {
            items.push_back(items[vertex]);
        }
        return items;
    }
};

bool hasCreases(const Mesh& mesh);

/// Vertices that lie together count as one, so that no seam of a texture shows in the light.
ShadedMesh computeNormals(Mesh mesh);

} // namespace populace

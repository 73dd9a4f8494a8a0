#pragma once

#include "asset/mesh.h"

namespace populace {

/// A mesh with a normal at each vertex. The original vertices come first, followed by copies of
/// those that a crease runs through.
struct ShadedMesh {
    Mesh mesh;
    std::vector<Vec3> normals;
    std::vector<std::uint32_t> copied; ///< For each copy, the index of its original.

    /// Extends a per-vertex list of the original mesh with the items for the copies.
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

/// Computes vertex normals. Vertices at the same position count as one, so that UV seams do not
/// show in the lighting.
ShadedMesh computeNormals(Mesh mesh);

} // namespace populace

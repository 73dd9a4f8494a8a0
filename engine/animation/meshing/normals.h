#pragma once

#include "asset/mesh.h"

namespace populace {

/// A mesh with its normals. The original vertices come first, followed by copies of
/// those that a crease runs through.
struct ShadedMesh {
    Mesh mesh;

    std::vector<std::uint32_t> copied; ///< For each copy, the index of its original.

    /// The index of a vertex's original.
    std::size_t sourceOf(std::size_t vertex) const {
        const std::size_t originals = mesh.vertices.size() - copied.size();
        return vertex < originals ? vertex : copied[vertex - originals];
    }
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

/// What becomes of a vertex that has neither a normal nor a crease.
enum class Uncreased : std::uint8_t { Smooth, Flat };

/// Computes the normals that vertices lack. Vertices at the same position count as one, so that UV
/// seams do not show in the lighting.
ShadedMesh computeNormals(Mesh mesh, Uncreased uncreased = Uncreased::Smooth);

} // namespace populace

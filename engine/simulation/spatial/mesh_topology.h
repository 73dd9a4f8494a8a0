#pragma once

#include "spatial/face.h"

namespace populace {

/// A mesh's faces and how they join, once vertices at one place are welded.
struct MeshTopology {
    std::vector<Face> faces;       ///< Without those that have no area.
    std::vector<Triangle> corners; ///< For each face, its welded vertices.
    std::uint32_t vertexCount = 0;
    /// The edges at which a floor or a ceiling ends in the air, or folds back.
    std::vector<std::array<Vec3, 2>> rims;
};

MeshTopology topologyOf(const Mesh& mesh, float scale);

} // namespace populace

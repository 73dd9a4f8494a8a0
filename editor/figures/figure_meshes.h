#pragma once

#include "bodies/archetype.h"
#include "figures/meshes.h"

namespace populace {

/// A skinned mesh at each level of detail (LOD), finest first.
using LodChain = std::array<RenderMeshes, 3>;

/// The meshes, shared poses and impostor that draw one archetype at any distance.
struct FigureMeshes {
    /// The archetype must outlive it.
    FigureMeshes(const Archetype& kind, bool flies);

    /// The index of the shared pose for a distant figure. `speed` is scaled to the archetype's
    /// modelled size.
    static std::size_t sharedPoseIndex(float speed, float phase, bool performs);
    /// An impostor has a row for only one in this many shared poses.
    static constexpr std::size_t posesPerImpostorRow = 3;

    const Archetype* archetype;
    bool airborne;
    std::vector<LodChain> bodies;
    std::vector<LodChain> hairs;
    RenderMeshes plainFace;
    std::vector<std::vector<Affine>> sharedPoses;
    std::shared_ptr<const RenderMesh> impostor;
};

} // namespace populace

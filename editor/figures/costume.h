#pragma once

#include "bodies/breed.h"
#include "figures/meshes.h"

namespace populace {

/// A skin at each level of detail, the finest first.
using LodChain = std::array<RenderMeshes, 3>;

/// All that it takes to draw one breed, near or far.
struct FigureMeshes {
    /// The breed must outlive it.
    FigureMeshes(const Archetype& kind, bool flies);

    /// The shared pose for a far figure. `speed` is scaled to the breed's modelled size.
    static std::size_t sharedPoseIndex(float speed, float phase, bool performs);
    /// An impostor has only every so many of them.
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

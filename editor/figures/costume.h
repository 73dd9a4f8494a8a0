#pragma once

#include "bodies/breed.h"
#include "figures/meshes.h"

namespace populace {

/// A skin at each level of detail, the finest first.
using Levels = std::array<Pieces, 3>;

/// All that it takes to draw one breed, near or far.
struct Costume {
    /// The breed must outlive it.
    Costume(const Breed& kind, bool flies);

    /// The shared pose for a far figure. `speed` is scaled to the breed's modelled size.
    static std::size_t stillFor(float speed, float phase, bool performs);
    /// An impostor has only every so many of them.
    static constexpr std::size_t stillsInRow = 3;

    const Breed* breed;
    bool airborne;
    std::vector<Levels> bodies;
    std::vector<Levels> hairs;
    Pieces plainFace;
    std::vector<std::vector<Affine>> stills;
    std::shared_ptr<const DrawnMesh> impostor;
};

} // namespace populace

#pragma once

#include "bodies/breed.h"

namespace populace {

/// One body: a breed in the proportions that its genes give. The breed must outlive it.
struct Anatomy {
    Anatomy(const Archetype& kind, const Genes& genes);

    /// For each joint, what takes the breed's skins to this body in a pose of its rig.
    std::vector<Affine> skinning(const Pose& pose) const;

    const Archetype* archetype;
    Rig rig;
    std::vector<Vec3> jointScales;
    std::optional<FaceLayout> face;
    float size; ///< Its stature, in the rig's units.
};

/// How tall genes make a body look, for each metre of its stature.
constexpr float heightFactor(const Genes& genes) {
    return geneFactor(genes.height, 0.08F);
}

} // namespace populace

#pragma once

#include "bodies/archetype.h"

namespace populace {

/// One body: an archetype in the proportions that its genes give. The archetype must outlive it.
struct Anatomy {
    Anatomy(const Archetype& kind, const Genes& genes);

    /// The skinning matrices that take the archetype's meshes to this body in a pose of its rig.
    std::vector<Affine> skinning(const Pose& pose) const;

    const Archetype* archetype;
    Rig rig;
    std::vector<Vec3> jointScales;
    std::optional<FaceLayout> face;
    float size; ///< Its stature, in the rig's units.
};

} // namespace populace

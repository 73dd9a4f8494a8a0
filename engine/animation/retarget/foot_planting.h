#pragma once

#include "anim/humanoid.h"
#include "retarget/contacts.h"

namespace populace {

/// How the source's feet move, in the target's units.
struct SourceFootMotion {
    double frameTime = 0;
    std::array<AnklePath, 2> ankles; ///< Left first. Only relative movement is used.
    FootContacts contacts;
};

/// Foot planting with leg IK. Stands a motion on the ground at 0, and bends its legs so that a
/// planted ankle moves only as the source's does, and no sole goes below the ground. `rig` has the
/// humanoid's bones.
void plantFeet(std::span<HumanoidPose> stances, const Rig& rig, const SourceFootMotion& footwork);

} // namespace populace

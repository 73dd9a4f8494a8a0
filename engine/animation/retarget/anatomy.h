#pragma once

#include "anim/humanoid.h"
#include "core/result.h"
#include "retarget/limb_fit.h"

namespace populace {

/// Where the humanoid's bones lie in a skinned figure, in the figure's model space.
struct HumanShape {
    std::array<Landmark, BoneCount> landmarks;
    std::vector<Bone> bones; ///< For each source joint, the bone that gets its weights.
    Vec3 up = toTop;
    Vec3 left = toLeft;
};

/// Finds the humanoid by a VRM's own map, or from the shapes of the skeleton and its mesh.
/// Joint names are only hints.
/// `mapBones` does the same for a clip, which has motion but no mesh.
Result<HumanShape> findAnatomy(const Asset& skinned);

} // namespace populace

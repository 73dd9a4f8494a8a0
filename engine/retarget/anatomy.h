#pragma once

#include "anim/humanoid.h"
#include "core/result.h"
#include "retarget/limb_fit.h"

namespace populace {

/// The humanoid as it lies in a skinned figure, in that figure's own axes.
struct HumanShape {
    std::array<Landmark, BoneCount> landmarks;
    std::vector<Bone> bones; ///< For each of the figure's joints, the one that takes its weights.
    Vec3 up = toTop;
    Vec3 left = toLeft;
};

/// Goes by the shape of the skeleton and of the mesh on it. Names only tip the balance.
/// `mapBones` does this for a clip, which has bending limbs to go by but no mesh.
Result<HumanShape> findAnatomy(const Asset& skinned);

} // namespace populace

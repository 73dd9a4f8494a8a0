#pragma once

#include "anim/humanoid.h"
#include "retarget/bone_map.h"

namespace populace {

/// The source joint that a bone follows. Null for the spine and the neck, which follow their
/// neighbours.
std::size_t* jointOf(BoneMap& map, Bone bone);

/// Has a bone follow a joint. A hand or a foot then ends at the furthest joint that hangs from it.
void remapBone(BoneMap& map, const Rig& rig, Bone bone, std::size_t joint);

/// How far each bone's joint is to be trusted, from 0 to 1, by whether the limbs have a human's
/// proportions, match their twins, hang in order and have names that agree.
using BoneConfidence = std::array<float, BoneCount>;
BoneConfidence boneMapConfidence(const BoneMap& map, const Rig& rig,
                                 const PoseSamples& poseSamples);

} // namespace populace

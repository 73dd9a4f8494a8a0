#pragma once

#include "anim/humanoid.h"
#include "retarget/bone_map.h"

namespace populace {

/// The source joint that a bone follows. Null for the spine and the neck, which follow their
/// neighbours, and for the detail bones.
std::size_t* jointOf(BoneMap& map, Bone bone);

/// Maps a bone to a joint. The tip of a hand or foot becomes that joint's furthest descendant.
void remapBone(BoneMap& map, const Rig& rig, Bone bone, std::size_t joint);

/// The confidence in each bone's mapping, from 0 to 1. It is high if the limbs have human
/// proportions, are symmetric, are in hierarchy order and have matching names.
using BoneConfidence = std::array<float, BoneCount>;
BoneConfidence boneMapConfidence(const BoneMap& map, const Rig& rig,
                                 const PoseSamples& poseSamples);

} // namespace populace

#pragma once

#include "anim/detail_bones.h"
#include "anim/humanoid.h"
#include "bodies/archetype.h"

// What the files of the stock humanoid share.

namespace populace::person {

enum ExtraJoint : std::uint8_t { HairJoint = stockBoneCount, Nose, LeftEar, RightEar };

constexpr Ellipsoid skull{{0, 1.525F, 0.012F}, {0.168F, 0.178F, 0.165F}};
constexpr Vec3 shoulder = stockShoulder;
constexpr Vec3 hip = stockHip;

/// The whole figure but its hair and face, in each of its sets of clothes.
std::vector<Skin> bodies();
std::vector<Skin> hairs();

} // namespace populace::person

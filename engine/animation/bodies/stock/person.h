#pragma once

#include "anim/detail_bones.h"
#include "anim/humanoid.h"
#include "bodies/archetype.h"

// What the files of the stock humanoid share.

namespace populace::person {

enum ExtraJoint : std::uint8_t {
    HairJoint = stockBoneCount,
    Nose,
    LeftEar,
    RightEar,
    // The quarters of a skirt or a coat's tails.
    LeftFrontSkirt,
    LeftBackSkirt,
    RightFrontSkirt,
    RightBackSkirt
};

constexpr Ellipsoid skull{{0, 1.525F, 0.012F}, {0.168F, 0.178F, 0.165F}};
constexpr Vec3 shoulder = stockShoulder;
constexpr Vec3 hip = stockHip;

/// The whole figure but its hair and face, in each of its sets of clothes.
std::vector<Skin> bodies();
std::vector<Skin> hairs();

/// Swings each quarter of the skirt out, as far as it takes to clear both legs.
void drapeSkirt(Poser& poser);

} // namespace populace::person

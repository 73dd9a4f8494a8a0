#pragma once

#include "anim/easing.h"
#include "anim/humanoid.h"
#include "bodies/archetype.h"

// What the files of the stock animals share.

namespace populace::animal {

/// A cross-section of a part that is lofted upward and then oriented by `alignedWith`.
inline LimbSection sectionAt(float along, Vec2 widthAndHeight, const SkinBinding& binding,
                             float rise = 0) {
    return {{{0, along, -rise}, widthAndHeight}, binding};
}

inline Transform alignedWith(const Vec3& axis, const Vec3& from) {
    return {from, aimRotation(toTop, toFront, axis, -toTop)};
}

inline Vec3 headStretch(const Genes& genes) {
    const float round = geneFactor(genes.face, 0.1F);
    return geneFactor(genes.head, 0.13F) * Vec3(round, 1, 1 / round);
}

/// Adds three joints that hang straight down from `top`, and returns the first.
inline std::uint8_t addLeg(Rig& rig, const std::string& name, int parent, const Vec3& top,
                           float ankle) {
    const auto upper = static_cast<int>(rig.size());
    addJoint(rig, name + "UpperLeg", parent, top);
    addJoint(rig, name + "LowerLeg", upper, {top.x, (top.y + ankle) / 2, top.z});
    addJoint(rig, name + "Foot", upper + 1, {top.x, ankle, top.z});
    return static_cast<std::uint8_t>(upper);
}

} // namespace populace::animal

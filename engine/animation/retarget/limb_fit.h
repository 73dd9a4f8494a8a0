#pragma once

#include "retarget/branches.h"

namespace populace {

/// Where one of the humanoid's joints is in a figure.
struct Landmark {
    Vec3 place{0};
    std::optional<std::size_t> joint; ///< None if the figure's rig lacks it.
};

/// A shoulder, an elbow and a wrist, or their like in a leg.
using LimbFit = std::array<Landmark, 3>;

LimbFit fitArm(const SkinMetrics& measured, const BranchPair& arms, std::size_t side);
LimbFit fitLeg(const SkinMetrics& measured, const BranchPair& legs, std::size_t side,
               const Vec3& up);

} // namespace populace

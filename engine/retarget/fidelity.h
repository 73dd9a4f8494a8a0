#pragma once

#include "retarget/bone_map.h"
#include "retarget/planting.h"

namespace populace {

/// How true a fitted clip is to its source.
struct FitError {
    float limbError = 0; ///< Radians between the limbs' eight bones and the source's, on average.
    /// How much faster a planted ankle moves than the source's, on average, in metres a second.
    float footSlide = 0;
    float floorDepth = 0; ///< Of the deepest that a sole goes below the ground, in metres.
};

/// `source` has a placed pose for each frame of `fitted`, in the same axes.
FitError measureFitError(const Rig& rig, const Clip& fitted, std::span<const Pose> source,
                         const BoneMap& map, const SourceFootMotion& footwork);

} // namespace populace

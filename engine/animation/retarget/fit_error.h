#pragma once

#include "retarget/bone_map.h"
#include "retarget/foot_planting.h"

namespace populace {

/// How far a retargeted clip deviates from its source.
struct FitError {
    float limbError = 0;  ///< The mean angle error of the eight limb bones, in radians.
    float footSlide = 0;  ///< As `footSlideOf` measures it, in metres a second.
    float floorDepth = 0; ///< The deepest ground penetration of a sole, in metres.
    /// The same measure of the source's ankles, given the target's feet and size.
    float sourceFootSlide = 0;
};

/// `source` has a model-space pose for each frame of `fitted`, in the same axes.
FitError measureFitError(const Rig& rig, const Clip& fitted, std::span<const Pose> source,
                         const BoneMap& map, const SourceFootMotion& footwork);

} // namespace populace

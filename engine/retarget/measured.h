#pragma once

#include "asset/asset.h"
#include "retarget/skeleton.h"

namespace populace {

/// A joint at rest, with the part of the mesh that follows it.
struct JointMetrics {
    Vec3 place{0};
    float area = 0;
    Vec3 centre{0}; ///< Of that area.
    Vec3 tip{0};    ///< As far as that area reaches, from `place` through `centre`.
    /// Only those that move some of the mesh, themselves or through their own.
    std::vector<std::size_t> children;
};

/// A skinned figure, measured. It must not outlive the asset.
struct SkinMetrics {
    explicit SkinMetrics(const Asset& skinned);

    const Asset& asset;
    Skeleton skeleton;
    std::vector<JointMetrics> parts; ///< One for each joint.
};

} // namespace populace

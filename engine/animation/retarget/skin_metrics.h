#pragma once

#include "asset/asset.h"
#include "retarget/skeleton.h"

namespace populace {

/// A joint at rest, with measurements of the mesh that is skinned to it.
struct JointMetrics {
    Vec3 place{0};
    float area = 0;
    Vec3 centre{0}; ///< The centroid of that area.
    Vec3 tip{0};    ///< As far as that area reaches, from `place` through `centre`.
    /// Only the children that deform the mesh, directly or through their descendants.
    std::vector<std::size_t> children;
};

/// Measurements of a skinned figure. They must not outlive the asset.
struct SkinMetrics {
    explicit SkinMetrics(const Asset& skinned);

    const Asset& asset;
    Skeleton skeleton;
    std::vector<JointMetrics> parts; ///< One for each joint.
};

} // namespace populace

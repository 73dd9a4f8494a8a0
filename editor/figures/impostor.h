#pragma once

#include "figures/meshes.h"

namespace populace {

/// As for an `Instance`.
struct ImpostorPose {
    std::span<const Affine> joints;
    std::span<const Affine> deformation;
};

/// Builds an impostor: a billboard whose atlas shows a figure from all sides, with a row for each
/// pose. It stores paint indices, so one atlas serves everyone in their own colours.
std::shared_ptr<const RenderMesh> buildImpostor(const RenderMeshes& figure,
                                                std::span<const ImpostorPose> poses, Look look);

} // namespace populace

#pragma once

#include "figures/meshes.h"

namespace populace {

/// Builds an impostor: a billboard whose atlas shows a figure from all sides, with a row for each
/// pose. It stores paint indices, so one atlas serves everyone in their own colours.
std::shared_ptr<const RenderMesh> buildImpostor(const RenderMeshes& figure,
                                                std::span<const std::vector<Affine>> poses);

} // namespace populace

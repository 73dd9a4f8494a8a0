#pragma once

#include "figures/meshes.h"

namespace populace {

/// A card with pictures of a figure from all round, a row for each pose. It keeps the figure's
/// paints, so one card serves everyone in their own colours.
std::shared_ptr<const RenderMesh> buildImpostor(const RenderMeshes& figure,
                                                std::span<const std::vector<Affine>> poses);

} // namespace populace

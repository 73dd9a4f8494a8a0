#pragma once

#include "figures/meshes.h"
#include "tick/blocks.h"

namespace populace {

/// Draws the blocks that visitors have placed.
class BlockDrawer {
public:
    void draw(const Blocks& blocks, RenderScene& scene);

private:
    Blocks drawn_;
    RenderMeshes meshes_;
};

} // namespace populace

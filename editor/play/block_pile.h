#pragma once

#include "figures/meshes.h"
#include "tick/blocks.h"

namespace populace {

/// Draws what visitors have built.
class BlockDrawer {
public:
    void draw(const Blocks& blocks, RenderScene& scene);

private:
    Blocks drawn_;
    RenderMeshes meshes_;
};

} // namespace populace

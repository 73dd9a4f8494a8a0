#pragma once

#include "figures/meshes.h"
#include "tick/blocks.h"

namespace populace {

/// Draws what visitors have built.
class BlockPile {
public:
    void draw(const Blocks& blocks, Picture& picture);

private:
    Blocks drawn_;
    Pieces pieces_;
};

} // namespace populace

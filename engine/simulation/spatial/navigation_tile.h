#pragma once

#include "spatial/barrier.h"

#include <vector>

namespace populace {

constexpr float navigationCell = 0.1F;

/// All that a tile of a navigation mesh is made from. Cliffs are barriers too, so tiles are flat.
struct TileInput {
    glm::ivec2 place{0}; ///< In tiles, from `origin`.
    int cells = 0;       ///< Along each side.
    Vec2 origin{0};
    Vec2 reach{0};                 ///< Half the size of the ground, less the walker's radius.
    std::vector<Barrier> barriers; ///< Already thickened by the walker's radius.

    float size() const { return static_cast<float>(cells) * navigationCell; }
    Vec2 corner() const { return origin + Vec2(place) * size(); }
    bool operator==(const TileInput&) const = default;
};

/// How far outside a tile a barrier can still shape it.
constexpr int tileBorderCells = 3;

/// A tile in Detour's form; empty if none of it can be walked on.
std::vector<unsigned char> buildTile(const TileInput& plan);

} // namespace populace

#pragma once

#include "navigation/nav_tile.h"

#include <Recast.h>

namespace populace {

/// The floors of one tile as Recast's voxels, and which of them a body may stand on.
///
/// Recast rasterizes the floors and ceilings. Walls are not rasterized: each voxel is measured
/// against the barriers that bodies collide with, so a doorway is open exactly if a body fits.
class FloorVoxels {
public:
    /// False if Recast fails.
    bool build(rcContext& context, const TileInput& input);

    rcCompactHeightfield& voxels() { return compact_; }
    static std::uint8_t costClassOf(unsigned char area) {
        return static_cast<std::uint8_t>((area - 1) / 2);
    }

private:
    bool rasterize(rcContext& context, const TileInput& input);
    bool addFlatGround(rcContext& context, const TileInput& input);
    void keepFromLedges(const SizeClass& size);
    bool isDropBeside(glm::ivec2 cell, const rcCompactSpan& span, int side) const;
    void keepFromBarriers(const TileInput& input);
    void markAreas(const TileInput& input);

    /// Calls `visit` with each cell in an area, its centre, and the range of its spans.
    void forEachCellIn(const Area& area, const auto& visit) const;
    Area wholeArea() const;
    float heightOf(const rcCompactSpan& span) const;

    rcHeightfield solid_;
    rcCompactHeightfield compact_;
};

} // namespace populace

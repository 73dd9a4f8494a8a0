#pragma once

#include "navigation/nav_tile.h"

class rcContext;             // NOLINT(readability-identifier-naming)
struct rcCompactHeightfield; // NOLINT(readability-identifier-naming)

namespace populace {

/// Turns the floors of one tile into Recast's voxels, and marks those that a body may stand on.
/// False if Recast fails.
///
/// Recast rasterizes the floors and ceilings. Walls are not rasterized: each voxel is measured
/// against the barriers that bodies collide with, so a doorway is open exactly if a body fits.
bool buildFloorVoxels(rcContext& context, const TileInput& input, rcCompactHeightfield& voxels);

/// Takes the area that a voxel or a polygon was given.
inline std::uint8_t costClassOf(unsigned char area) {
    return static_cast<std::uint8_t>((area - 1) / 2);
}

} // namespace populace

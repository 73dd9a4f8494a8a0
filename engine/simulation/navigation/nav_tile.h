#pragma once

#include "navigation/size_class.h"
#include "spatial/scenery.h"

namespace populace {

constexpr float navCellSize = 0.1F;
constexpr int navTileCells = 128; ///< Along each side.
constexpr float navTileSize = navCellSize * navTileCells;
/// A tile is built with this many cells round it, so that it agrees with its neighbours.
constexpr int navBorderCells = 4;

/// A convex piece of one floor, on which a body's axis may be.
struct NavPolygon {
    static constexpr std::size_t maxCorners = 6;
    // What lies beyond an edge, if not another polygon of its tile. Recast uses the same values.
    static constexpr std::uint16_t wall = 0xFFFF;
    static constexpr std::uint16_t tileBorder = 0x8000; ///< Plus 0 to 3, for -X, +Z, +X and -Z.

    std::array<Vec3, maxCorners> corners{};             ///< Anticlockwise, seen from above.
    std::array<std::uint16_t, maxCorners> neighbours{}; ///< Beyond the edge from each corner.
    std::uint8_t count = 0;
    std::uint8_t costClass = 0;
    /// It is the only floor there, and may rise and fall freely between its corners.
    bool onlyFloor = false;

    BoundingBox bounds() const {
        BoundingBox box;
        std::for_each_n(corners.begin(), count, [&](const Vec3& corner) { box.add(corner); });
        box.low.y = onlyFloor ? Scenery::anyHeight.from : box.low.y;
        box.high.y = onlyFloor ? Scenery::anyHeight.to : box.high.y;
        return box;
    }
};

/// The polygons of every floor over one square of the ground.
struct NavTile {
    std::vector<NavPolygon> polygons;
    Vec2 centre{0};
    std::string fault; ///< What Recast reported, if it failed.
};

/// A square of the ground, and all that its tile is made from.
struct TileInput {
    const Scenery* scenery = nullptr;
    SizeClass size;
    Area area;
    // Indices into the scenery, ascending.
    std::vector<std::uint32_t> solids;
    std::vector<std::uint32_t> meshes;
    std::vector<std::uint32_t> patches;

    /// The space in which things can shape the tile.
    BoundingBox reach() const {
        const Area wide = area.widened(size.radius + (navBorderCells + 3) * navCellSize);
        return {atHeight(wide.low, Scenery::anyHeight.from),
                atHeight(wide.high, Scenery::anyHeight.to)};
    }
};

/// Runs Recast over a square that is `navTileSize` across.
NavTile buildTile(const TileInput& input);

} // namespace populace

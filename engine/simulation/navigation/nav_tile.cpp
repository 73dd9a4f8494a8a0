#include "navigation/nav_tile.h"

#include "navigation/floor_voxels.h"

#include <Recast.h>

namespace populace {
namespace {

static_assert(NavPolygon::wall == RC_MESH_NULL_IDX);

/// Recast logs some errors and then carries on, so its log counts as much as what it returns.
class ErrorLog final : public rcContext {
public:
    std::string firstError;

private:
    void doLog(rcLogCategory category, const char* message, int length) override {
        if (category == RC_LOG_ERROR && firstError.empty()) {
            firstError.assign(message, static_cast<std::size_t>(length));
        }
    }
};

NavPolygon polygonAt(const rcPolyMesh& mesh, std::size_t index, const Area& area) {
    constexpr std::size_t most = NavPolygon::maxCorners;
    const unsigned short* indices = mesh.polys + 2 * most * index;
    NavPolygon polygon{.costClass = costClassOf(mesh.areas[index])};
    for (; polygon.count < most && indices[polygon.count] != RC_MESH_NULL_IDX; ++polygon.count) {
        const unsigned short* voxel = mesh.verts + 3 * std::size_t{indices[polygon.count]};
        polygon.corners.at(polygon.count) =
            atHeight(area.low + Vec2(voxel[0], voxel[2]) * navCellSize,
                     mesh.bmin[1] + static_cast<float>(voxel[1]) * mesh.ch);
        polygon.neighbours.at(polygon.count) = indices[most + polygon.count];
    }
    return polygon;
}

/// Recast drops a region of one voxel. In a tile's corner that may be all that joins two other
/// tiles, as when a lane runs diagonally across it.
void addLoneCorners(const rcCompactHeightfield& voxels, const Area& area, NavTile& tile) {
    constexpr int last = navTileCells - 1;
    for (const glm::ivec2 cell : {glm::ivec2(0, 0), {0, last}, {last, 0}, {last, last}}) {
        const std::array onBorder{cell.x == 0, cell.y == last, cell.x == last, cell.y == 0};
        const rcCompactCell& column =
            voxels.cells[(cell.y + navBorderCells) * voxels.width + cell.x + navBorderCells];
        for (unsigned i = column.index; i < unsigned{column.index} + column.count; ++i) {
            const rcCompactSpan& span = voxels.spans[i];
            const Vec2 low = area.low + Vec2(cell) * navCellSize;
            const float height = voxels.bmin[1] + static_cast<float>(span.y) * voxels.ch;
            NavPolygon square{.count = 4, .costClass = costClassOf(voxels.areas[i])};
            bool alone = voxels.areas[i] != RC_NULL_AREA;
            for (int side = 0; side < 4; ++side) {
                const auto at = static_cast<std::size_t>(side);
                square.corners.at(at) =
                    atHeight(low + Vec2(side / 2, (side + 1) / 2 % 2) * navCellSize, height);
                square.neighbours.at(at) = static_cast<std::uint16_t>(
                    onBorder.at(at) ? NavPolygon::tileBorder | side : NavPolygon::wall);
                const int layer = rcGetCon(span, side);
                const rcCompactCell& next =
                    *(&column + rcGetDirOffsetY(side) * voxels.width + rcGetDirOffsetX(side));
                alone = alone && (layer == RC_NOT_CONNECTED ||
                                  voxels.spans[next.index + layer].reg != span.reg);
            }
            if (alone) {
                tile.polygons.push_back(square);
            }
        }
    }
}

} // namespace

NavTile buildTile(const TileInput& input) {
    constexpr int smallestIsland = 9;    // In cells.
    constexpr int smallestRegion = 400;  // Smaller ones are merged.
    constexpr float outlineError = 0.9F; // In cells.
    ErrorLog log;
    rcCompactHeightfield voxels;
    rcContourSet contours;
    rcPolyMesh mesh;
    // Monotone regions never overlap themselves, as others do on spiral stairs.
    const bool built =
        buildFloorVoxels(log, input, voxels) &&
        rcBuildRegionsMonotone(&log, voxels, navBorderCells, smallestIsland, smallestRegion) &&
        rcBuildContours(&log, voxels, outlineError, 0, contours) &&
        rcBuildPolyMesh(&log, contours, NavPolygon::maxCorners, mesh);

    NavTile tile{.centre = input.area.centre(),
                 .fault = built || !log.firstError.empty() ? log.firstError : "Recast"};
    for (int i = 0; built && i < mesh.npolys; ++i) {
        tile.polygons.push_back(polygonAt(mesh, static_cast<std::size_t>(i), input.area));
    }
    if (built) {
        addLoneCorners(voxels, input.area, tile);
    }
    return tile;
}

} // namespace populace

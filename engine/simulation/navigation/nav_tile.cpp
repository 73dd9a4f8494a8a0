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
    return tile;
}

} // namespace populace

#include "spatial/navigation_tile.h"

#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <array>
#include <memory>

namespace populace {
namespace {

constexpr int cornersInPolygon = DT_VERTS_PER_POLYGON;

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* made, void (*release)(T*)) {
    return {made, release};
}

std::vector<unsigned char> toDetour(const TileInput& plan, const unsigned short* corners,
                                    int cornerCount, const unsigned short* polygons,
                                    int polygonCount) {
    const std::vector<unsigned short> flags(static_cast<std::size_t>(polygonCount), 1);
    const std::vector<unsigned char> areas(flags.size(), 0);
    const Vec2 low = plan.corner();
    dtNavMeshCreateParams params{.verts = corners,
                                 .vertCount = cornerCount,
                                 .polys = polygons,
                                 .polyFlags = flags.data(),
                                 .polyAreas = areas.data(),
                                 .polyCount = polygonCount,
                                 .nvp = cornersInPolygon,
                                 .tileX = plan.place.x,
                                 .tileY = plan.place.y,
                                 .bmin = {low.x, 0, low.y},
                                 .bmax = {low.x + plan.size(), 1, low.y + plan.size()},
                                 .walkableHeight = 1,
                                 .walkableClimb = 1,
                                 .cs = navigationCell,
                                 .ch = navigationCell};
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &data, &size)) {
        return {};
    }
    std::vector<unsigned char> tile(data, data + size);
    dtFree(data);
    return tile;
}

/// The cells of the tile whose middles are on the ground, as the first and the one past the last.
std::array<glm::ivec2, 2> cellsOnGround(const TileInput& plan) {
    const auto cellAt = [&](Vec2 point) {
        return glm::ivec2(glm::round((point - plan.corner()) / navigationCell));
    };
    return {cellAt(-plan.reach), cellAt(plan.reach)};
}

/// Most tiles of a large world have nothing on them, and are one rectangle.
std::vector<unsigned char> emptyTile(const TileInput& plan) {
    const auto [first, past] = cellsOnGround(plan);
    const glm::vec<2, unsigned short> low(glm::clamp(first, 0, plan.cells));
    const glm::vec<2, unsigned short> high(glm::clamp(past, 0, plan.cells));
    if (low.x >= high.x || low.y >= high.y) {
        return {};
    }
    constexpr unsigned short none = RC_MESH_NULL_IDX;
    const auto portal = [](bool open, unsigned side) {
        return open ? static_cast<unsigned short>(0x8000U | side) : none;
    };
    const std::array<unsigned short, 12> corners{low.x,  1, low.y,  low.x,  1, high.y,
                                                 high.x, 1, high.y, high.x, 1, low.y};
    const std::array<unsigned short, 2 * cornersInPolygon> polygon{0,
                                                                   1,
                                                                   2,
                                                                   3,
                                                                   none,
                                                                   none,
                                                                   portal(low.x == 0, 0),
                                                                   portal(high.y == plan.cells, 1),
                                                                   portal(high.x == plan.cells, 2),
                                                                   portal(low.y == 0, 3),
                                                                   none,
                                                                   none};
    return toDetour(plan, corners.data(), 4, polygon.data(), 1);
}

/// Marks the cells ourselves, since Recast's own marking calls the C library's trigonometry.
bool markWalkable(rcContext& context, rcHeightfield& field, const TileInput& plan) {
    const int across = plan.cells + 2 * tileBorderCells;
    const Vec2 low = plan.corner() - tileBorderCells * navigationCell;
    std::vector<std::uint8_t> blocked(static_cast<std::size_t>(across * across));
    const auto indexOf = [&](int x, int z) {
        const int index = z * across + x;
        return static_cast<std::size_t>(index);
    };
    for (const Barrier& barrier : plan.barriers) {
        const auto cellAt = [&](Vec2 point) {
            return glm::clamp(glm::ivec2((point - low) / navigationCell), 0, across - 1);
        };
        const glm::ivec2 first = cellAt(barrier.area().low);
        const glm::ivec2 last = cellAt(barrier.area().high);
        for (int z = first.y; z <= last.y; ++z) {
            for (int x = first.x; x <= last.x; ++x) {
                if (barrier.distanceTo(low + (Vec2(x, z) + 0.5F) * navigationCell) < 0) {
                    blocked[indexOf(x, z)] = 1;
                }
            }
        }
    }
    const Vec3 from = atHeight(low, 0);
    const Vec3 to = atHeight(low + static_cast<float>(across) * navigationCell, 1);
    bool done = rcCreateHeightfield(&context, field, across, across, &from.x, &to.x, navigationCell,
                                    navigationCell);
    const auto [first, past] = cellsOnGround(plan);
    for (int z = std::max(first.y + tileBorderCells, 0);
         z < std::min(past.y + tileBorderCells, across); ++z) {
        for (int x = std::max(first.x + tileBorderCells, 0);
             x < std::min(past.x + tileBorderCells, across); ++x) {
            if (blocked[indexOf(x, z)] == 0) {
                done = done && rcAddSpan(&context, field, x, z, 0, 1, RC_WALKABLE_AREA, 1);
            }
        }
    }
    return done;
}

} // namespace

std::vector<unsigned char> buildTile(const TileInput& plan) {
    if (plan.barriers.empty()) {
        return emptyTile(plan);
    }
    constexpr int smallestIsland = 4;    // In cells.
    constexpr int smallestRegion = 400;  // Smaller ones are merged.
    constexpr float outlineError = 0.9F; // In cells.
    rcContext context(false);
    const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
    const auto compact = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    const auto mesh = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    const bool built =
        markWalkable(context, *field, plan) &&
        rcBuildCompactHeightfield(&context, 3, 1, *field, *compact) &&
        rcBuildDistanceField(&context, *compact) &&
        rcBuildRegions(&context, *compact, tileBorderCells, smallestIsland, smallestRegion) &&
        rcBuildContours(&context, *compact, outlineError, 0, *contours) &&
        rcBuildPolyMesh(&context, *contours, cornersInPolygon, *mesh);
    return built ? toDetour(plan, mesh->verts, mesh->nverts, mesh->polys, mesh->npolys)
                 : std::vector<unsigned char>();
}

} // namespace populace

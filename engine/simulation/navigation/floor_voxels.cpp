#include "navigation/floor_voxels.h"

#include <Recast.h>

#include <ranges>

namespace populace {
namespace {

constexpr int cellsAcross = navTileCells + 2 * navBorderCells;
constexpr float finestCellHeight = 0.025F;

// Where two floors coincide, Recast keeps the higher of these.
constexpr unsigned char floorArea = 1;
constexpr unsigned char forbiddenArea = 2;

/// The triangles that Recast is given. We say which are walkable, since its own test calls the C
/// library's trigonometry.
struct FloorTriangles {
    std::vector<std::array<Vec3, 3>> corners;
    std::vector<unsigned char> areas;
    Interval heights;

    void add(const std::array<Vec3, 3>& triangle, const SurfaceHit& surface) {
        corners.push_back(triangle);
        areas.push_back(surface.use == SurfaceHit::Use::Floor       ? floorArea
                        : surface.use == SurfaceHit::Use::Forbidden ? forbiddenArea
                                                                    : RC_NULL_AREA);
        for (const Vec3& corner : triangle) {
            heights = {std::min(heights.from, corner.y), std::max(heights.to, corner.y)};
        }
    }
};

FloorTriangles floorTrianglesOf(const TileInput& input) {
    FloorTriangles triangles;
    for (const std::uint32_t index : input.solids) {
        const Solid& solid = input.scenery->solids()[index];
        for (const SurfaceHit& cap : surfacesOf(solid)) {
            const bool matters = cap.use == SurfaceHit::Use::Floor ||
                                 (cap.height == solid.bottom && cap.height > Barrier::stepHeight);
            for (std::size_t i = 2; matters && i < solid.outline.size(); ++i) {
                triangles.add({atHeight(solid.outline[0], cap.height),
                               atHeight(solid.outline[i - 1], cap.height),
                               atHeight(solid.outline[i], cap.height)},
                              cap);
            }
        }
    }
    const bool climbsAnything = input.size.climb > plannedStepHeight;
    for (const std::uint32_t index : input.meshes) {
        const PlacedMesh& mesh = input.scenery->meshes()[index];
        mesh.forEachFaceIn(input.reach(), [&](Face face) {
            face.steep = face.steep && !(climbsAnything && !face.isUpright());
            if (!face.steep && face.bounds().overlaps(input.reach())) {
                triangles.add(face.corners, surfaceOf(mesh, face, 0));
            }
        });
    }
    return triangles;
}

/// A body that steers cannot get into a gap with less room than this to spare.
constexpr float leastSpareRoom = 0.035F;

/// How a voxel stands to the barriers round it.
struct VoxelClearance {
    float nearest = 1;  ///< Beyond the body's standoff. Negative if the body would overlap.
    Vec2 away{0};       ///< From the nearest barrier.
    float opposite = 1; ///< The same as `nearest`, for barriers on the other side.

    /// A gap that the body only just fits through may have no voxel's centre in its free middle. It
    /// is then widened until its voxels are sure to join.
    bool mayBeInGap() const { return nearest < leastSpareRoom && nearest > -0.75F * navCellSize; }
    bool isFree() const {
        const float spare = nearest + opposite;
        return spare >= leastSpareRoom &&
               (nearest >= 0 || (mayBeInGap() && spare < 2 * navCellSize));
    }
};

class FloorVoxels {
public:
    explicit FloorVoxels(rcCompactHeightfield& voxels) : compact_(voxels) {}

    bool build(rcContext& context, const TileInput& input);

private:
    bool rasterize(rcContext& context, const TileInput& input);
    bool addFlatGround(rcContext& context, const TileInput& input);
    void keepFromLedges(const SizeClass& size);
    bool isDropBeside(glm::ivec2 cell, const rcCompactSpan& span, int side) const;
    void keepFromBarriers(const TileInput& input);
    void markAreas(const TileInput& input);
    std::vector<std::uint32_t> brinksOfHighSteps() const;
    /// The span that is connected to one on a side, if any.
    std::optional<std::uint32_t> neighbourOf(glm::ivec2 cell, std::uint32_t span, int side) const;

    /// Calls `visit` with each cell in an area, its centre, and the range of its spans.
    void forEachCellIn(const Area& area, const auto& visit) const;
    Area wholeArea() const;
    float heightOf(const rcCompactSpan& span) const;

    rcHeightfield solid_;
    rcCompactHeightfield& compact_;
    bool flat_ = false; ///< Its only floor is the flat ground, so it has no ledge and no step.
};

void FloorVoxels::forEachCellIn(const Area& area, const auto& visit) const {
    const Vec2 origin = wholeArea().low;
    const glm::ivec2 first(
        glm::clamp(glm::ceil((area.low - origin) / navCellSize - 0.5F), 0.F, float{cellsAcross}));
    const glm::ivec2 last(glm::clamp(glm::floor((area.high - origin) / navCellSize - 0.5F), -1.F,
                                     float{cellsAcross - 1}));
    for (int z = first.y; z <= last.y; ++z) {
        for (int x = first.x; x <= last.x; ++x) {
            const rcCompactCell& cell = compact_.cells[z * cellsAcross + x];
            const std::uint32_t firstSpan = cell.index;
            visit(glm::ivec2(x, z), origin + (Vec2(x, z) + 0.5F) * navCellSize, firstSpan,
                  firstSpan + cell.count);
        }
    }
}

Area FloorVoxels::wholeArea() const {
    return {{solid_.bmin[0], solid_.bmin[2]}, {solid_.bmax[0], solid_.bmax[2]}};
}

float FloorVoxels::heightOf(const rcCompactSpan& span) const {
    return solid_.bmin[1] + (static_cast<float>(span.y) - 0.63F) * solid_.ch;
}

bool FloorVoxels::build(rcContext& context, const TileInput& input) {
    if (!rasterize(context, input)) {
        return false;
    }
    constexpr int mostHeadroom = 190; // Recast keeps a span's headroom in a byte.
    const int headroom = std::clamp(
        static_cast<int>(headroomShare * input.size.stature / solid_.ch), 3, mostHeadroom);
    const int climb = std::max(static_cast<int>(input.size.climb / solid_.ch + 0.01F), 1);
    rcFilterWalkableLowHeightSpans(&context, headroom, solid_);
    if (!rcBuildCompactHeightfield(&context, headroom, climb, solid_, compact_)) {
        return false;
    }
    if (!flat_) {
        keepFromLedges(input.size);
    }
    keepFromBarriers(input);
    markAreas(input);
    return true;
}

bool FloorVoxels::rasterize(rcContext& context, const TileInput& input) {
    const FloorTriangles triangles = floorTrianglesOf(input);
    flat_ = triangles.areas.empty() && input.meshes.empty();
    const Area area = input.area.widened(navBorderCells * navCellSize);
    const float cellHeight =
        std::max(finestCellHeight,
                 (triangles.heights.to - triangles.heights.from) / (RC_SPAN_MAX_HEIGHT - 8));
    // Round heights, which floors often have, then lie well inside a voxel.
    const float base = (std::floor(triangles.heights.from / cellHeight) - 1.37F) * cellHeight;
    const Vec3 low = atHeight(area.low, base);
    const Vec3 high = atHeight(area.high, triangles.heights.to + cellHeight);
    return rcCreateHeightfield(&context, solid_, cellsAcross, cellsAcross, &low.x, &high.x,
                               navCellSize, cellHeight) &&
           addFlatGround(context, input) &&
           (triangles.areas.empty() ||
            rcRasterizeTriangles(&context, &triangles.corners[0][0].x, triangles.areas.data(),
                                 static_cast<int>(triangles.areas.size()), solid_, 1));
}

bool FloorVoxels::addFlatGround(rcContext& context, const TileInput& input) {
    const Scenery& scenery = *input.scenery;
    const bool mayBeCovered = !input.meshes.empty() && scenery.meshes()[input.meshes[0]].isGround;
    const auto level = static_cast<unsigned short>(-solid_.bmin[1] / solid_.ch);
    std::vector<SurfaceHit> surfaces;
    for (int z = 0; z < cellsAcross; ++z) {
        for (int x = 0; x < cellsAcross; ++x) {
            if (mayBeCovered) {
                scenery.surfacesAt(wholeArea().low + (Vec2(x, z) + 0.5F) * navCellSize, {0, 0},
                                   surfaces);
                if (std::ranges::count(surfaces, SurfaceHit()) == 0) {
                    continue;
                }
            }
            if (!rcAddSpan(&context, solid_, x, z, level, static_cast<unsigned short>(level + 1),
                           floorArea, 1)) {
                return false;
            }
        }
    }
    return true;
}

bool FloorVoxels::isDropBeside(glm::ivec2 cell, const rcCompactSpan& span, int side) const {
    const glm::ivec2 next = cell + glm::ivec2(rcGetDirOffsetX(side), rcGetDirOffsetY(side));
    if (rcGetCon(span, side) != RC_NOT_CONNECTED || std::min(next.x, next.y) < 0 ||
        std::max(next.x, next.y) >= cellsAcross) {
        return false;
    }
    for (const rcSpan* other = solid_.spans[next.y * cellsAcross + next.x]; other != nullptr;
         other = other->next) {
        if (static_cast<int>(other->smax) >= span.y - compact_.walkableClimb &&
            static_cast<int>(other->smin) < span.y + compact_.walkableHeight) {
            return false;
        }
    }
    return true;
}

std::optional<std::uint32_t> FloorVoxels::neighbourOf(glm::ivec2 cell, std::uint32_t span,
                                                      int side) const {
    const int layer = rcGetCon(compact_.spans[span], side);
    if (layer == RC_NOT_CONNECTED) {
        return std::nullopt;
    }
    const int next =
        (cell.y + rcGetDirOffsetY(side)) * cellsAcross + cell.x + rcGetDirOffsetX(side);
    return compact_.cells[next].index + layer;
}

/// The voxels on top of each such step, two deep.
std::vector<std::uint32_t> FloorVoxels::brinksOfHighSteps() const {
    std::vector<std::uint32_t> brinks;
    if (flat_) {
        return brinks;
    }
    forEachCellIn(
        wholeArea(), [&](glm::ivec2 cell, Vec2 /*centre*/, std::uint32_t first, std::uint32_t end) {
            for (std::uint32_t i = first; i < end; ++i) {
                for (int side = 0; side < 4; ++side) {
                    const auto below = neighbourOf(cell, i, side);
                    if (below && heightOf(compact_.spans[i]) - heightOf(compact_.spans[*below]) >
                                     highStep + 0.03F) {
                        brinks.insert(brinks.end(),
                                      {i, neighbourOf(cell, i, (side + 2) % 4).value_or(i)});
                    }
                }
            }
        });
    return brinks;
}

void FloorVoxels::keepFromLedges(const SizeClass& size) {
    const bool wide = size.radius >= 2 * navCellSize;
    forEachCellIn(wholeArea(),
                  [&](glm::ivec2 cell, Vec2 /*centre*/, std::uint32_t first, std::uint32_t end) {
                      for (std::uint32_t i = first; i < end; ++i) {
                          const rcCompactSpan& span = compact_.spans[i];
                          if (!isDropBeside(cell, span, 0) && !isDropBeside(cell, span, 1) &&
                              !isDropBeside(cell, span, 2) && !isDropBeside(cell, span, 3)) {
                              continue;
                          }
                          compact_.areas[i] = RC_NULL_AREA;
                          for (int side = 0; side < 4 && wide; ++side) {
                              compact_.areas[neighbourOf(cell, i, side).value_or(i)] = RC_NULL_AREA;
                          }
                      }
                  });
}

void FloorVoxels::keepFromBarriers(const TileInput& input) {
    std::vector<Barrier> barriers;
    input.scenery->barriersIn(input.reach(), barriers);
    std::vector<VoxelClearance> clearances(static_cast<std::size_t>(compact_.spanCount));
    // Calls `visit` for each voxel that `wanted` accepts and each barrier within a margin of
    // it.
    const auto measure = [&](float margin, const auto& wanted, const auto& visit) {
        const float lift = input.size.climb - plannedStepHeight;
        const float reach = input.size.radius + margin;
        for (const Barrier& barrier : barriers) {
            forEachCellIn(barrier.area().widened(reach), [&](glm::ivec2 /*cell*/, Vec2 centre,
                                                             std::uint32_t first,
                                                             std::uint32_t end) {
                for (std::uint32_t i = first; i < end; ++i) {
                    if (!wanted(i)) {
                        continue;
                    }
                    const float feet = heightOf(compact_.spans[i]) + (barrier.climbable ? lift : 0);
                    const float standoff =
                        barrier.standoff({{0, feet, 0}, input.size.radius, input.size.stature});
                    if (standoff > 0) {
                        const Vec2 away =
                            centre - closestOnSegment(centre, barrier.from, barrier.to);
                        const float distance = glm::length(away);
                        visit(clearances[i], distance - barrier.radius - standoff,
                              away / std::max(distance, tiny));
                    }
                }
            });
        }
    };
    measure(
        leastSpareRoom,
        [&](std::uint32_t i) {
            return compact_.areas[i] == floorArea && clearances[i].nearest > -navCellSize;
        },
        [](VoxelClearance& voxel, float clearance, Vec2 away) {
            voxel = clearance < voxel.nearest ? VoxelClearance{clearance, away} : voxel;
        });
    measure(
        3 * navCellSize, [&](std::uint32_t i) { return clearances[i].mayBeInGap(); },
        [](VoxelClearance& voxel, float clearance, Vec2 away) {
            if (glm::dot(away, voxel.away) < -0.5F) {
                voxel.opposite = std::min(voxel.opposite, clearance);
            }
        });
    forEachCellIn(wholeArea(),
                  [&](glm::ivec2 /*cell*/, Vec2 centre, std::uint32_t first, std::uint32_t end) {
                      for (std::uint32_t i = first; i < end; ++i) {
                          if (compact_.areas[i] != floorArea || !clearances[i].isFree() ||
                              !input.scenery->ground().contains(centre)) {
                              compact_.areas[i] = RC_NULL_AREA;
                          }
                      }
                  });
}

/// Recast never joins two areas in one polygon. Besides their cost class, areas tell bands of
/// height apart, so that a polygon's corners say well enough which floor it is on.
void FloorVoxels::markAreas(const TileInput& input) {
    static_assert(2 * maxCostClasses < RC_WALKABLE_AREA);
    const auto mark = [&](std::uint32_t i, std::uint8_t costClass) {
        constexpr float bandHeight = 0.8F;
        const int band =
            static_cast<int>(std::floor(heightOf(compact_.spans[i]) / bandHeight + 0.41F));
        if (compact_.areas[i] != RC_NULL_AREA) {
            compact_.areas[i] = static_cast<unsigned char>(1 + 2 * costClass + (band & 1));
        }
    };
    for (int i = 0; i < compact_.spanCount; ++i) {
        mark(static_cast<std::uint32_t>(i), 0);
    }
    for (const std::uint32_t index : input.patches) {
        const CostPatch& patch = input.scenery->costAreas().patches()[index];
        const auto offset = [&](std::uint32_t i) {
            return std::abs(heightOf(compact_.spans[i]) - patch.height);
        };
        forEachCellIn(patch.bounds, [&](glm::ivec2 /*cell*/, Vec2 centre, std::uint32_t first,
                                        std::uint32_t end) {
            if (first < end && patch.covers(centre)) {
                mark(std::ranges::min(std::views::iota(first, end), {}, offset), patch.costClass);
            }
        });
    }
    for (const std::uint32_t brink : brinksOfHighSteps()) {
        mark(brink, highStepClass);
    }
}

} // namespace

bool buildFloorVoxels(rcContext& context, const TileInput& input, rcCompactHeightfield& voxels) {
    return FloorVoxels(voxels).build(context, input);
}

} // namespace populace

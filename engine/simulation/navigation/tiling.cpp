#include "navigation/tiling.h"

#include <tbb/parallel_for.h>

#include <atomic>
#include <bit>
#include <numeric>
#include <utility>

namespace populace {
namespace {

/// The part of its square that a body's axis can be in.
Area usableAreaOf(const TileInput& input) {
    const Area ground = input.scenery->ground().widened(-input.size.radius);
    return {glm::max(input.area.low, ground.low), glm::min(input.area.high, ground.high)};
}

std::uint64_t digestOf(const TileInput& input) {
    Random digest;
    const auto add = [&](auto... numbers) {
        ((digest = digest[std::bit_cast<std::uint32_t>(static_cast<float>(numbers))]), ...);
    };
    const auto addPoints = [&](std::span<const Vec2> points) {
        add(points.size());
        std::ranges::for_each(points, [&](Vec2 point) { add(point.x, point.y); });
    };
    const Area& ground = input.scenery->ground();
    addPoints({{input.area.low, ground.nearestTo(onGround(input.reach().low)),
                ground.nearestTo(onGround(input.reach().high))}});
    add(input.size.radius, input.size.stature, input.size.climb);
    add(input.solids.size(), input.meshes.size());
    for (const std::uint32_t index : input.solids) {
        const Solid& solid = input.scenery->solids()[index];
        addPoints(solid.outline);
        add(solid.radius, solid.bottom, solid.top, solid.walkable);
    }
    for (const std::uint32_t index : input.meshes) {
        digest = digest[input.scenery->meshes()[index].digest()];
    }
    for (const std::uint32_t index : input.patches) {
        const CostPatch& patch = input.scenery->costAreas().patches()[index];
        addPoints(patch.points);
        add(patch.radius, patch.height, patch.costClass);
    }
    return digest.bits();
}

/// Where nothing hangs low, people of every height can share a tile.
float statureThatMatters(const TileInput& input) {
    constexpr float tall = 2.5F;
    const auto anySolid = [&](const auto& test) {
        return std::ranges::any_of(input.solids, [&](std::uint32_t index) {
            return test(input.scenery->solids()[index]);
        });
    };
    const bool raised = anySolid([](const Solid& solid) { return solid.walkable; });
    const bool hangsLow = anySolid([&](const Solid& solid) {
        return solid.bottom > Barrier::stepHeight && (raised || solid.bottom < tall);
    });
    return hangsLow || !input.meshes.empty() ? input.size.stature
                                             : std::max(input.size.stature, tall);
}

bool outlineMeets(std::span<const Vec2> outline, float radius, const BoundingBox& box) {
    const BoundingBox flat{atHeight(onGround(box.low) - radius, 0),
                           atHeight(onGround(box.high) + radius, 0)};
    Vec2 previous = outline.back();
    return std::ranges::any_of(outline, [&](Vec2 corner) {
        return segmentMeets(atHeight(std::exchange(previous, corner), 0), atHeight(corner, 0),
                            flat);
    });
}

/// Drops what does not reach into the square. Returns whether the edge of anything does.
bool narrowDown(TileInput& input) {
    const Scenery& scenery = *input.scenery;
    const BoundingBox reach = input.reach();
    bool edges = false;
    std::erase_if(input.solids, [&](std::uint32_t index) {
        const Solid& solid = scenery.solids()[index];
        const bool meets = outlineMeets(solid.outline, solid.radius, reach);
        edges = edges || meets;
        return !meets && !solid.covers(input.area.centre(), 0);
    });
    std::erase_if(input.patches, [&](std::uint32_t index) {
        const CostPatch& patch = scenery.costAreas().patches()[index];
        const bool meets = outlineMeets(patch.points, patch.radius, reach);
        edges = edges || meets;
        return !meets && !patch.covers(input.area.centre());
    });
    std::erase_if(input.meshes, [&](std::uint32_t index) {
        const PlacedMesh& mesh = scenery.meshes()[index];
        edges = edges || mesh.hasBarriersIn(reach);
        return !mesh.bounds().overlaps(reach);
    });
    return edges;
}

/// The tile of a square with no edges in it, unless it has a mesh among several surfaces.
std::optional<NavTile> plainTile(const TileInput& input) {
    const Scenery& scenery = *input.scenery;
    const Area area = usableAreaOf(input);
    std::vector<SurfaceHit> surfaces;
    scenery.surfacesAt(area.centre(), Scenery::anyHeight, surfaces);
    if (!input.meshes.empty() && surfaces.size() > 1) {
        return std::nullopt;
    }
    const auto beyond = [](bool isBorder, unsigned side) {
        return isBorder ? static_cast<std::uint16_t>(NavPolygon::tileBorder | side)
                        : NavPolygon::wall;
    };
    NavTile tile;
    for (const float floor : scenery.floorsFor(
             {atHeight(area.centre(), 0), input.size.radius / 2, input.size.stature})) {
        const auto corner = [&](float x, float z) {
            return input.meshes.empty() ? Vec3(x, floor, z) : scenery.onFloor({x, floor, z});
        };
        tile.polygons.push_back(
            {{corner(area.low.x, area.low.y), corner(area.low.x, area.high.y),
              corner(area.high.x, area.high.y), corner(area.high.x, area.low.y)},
             {beyond(area.low.x == input.area.low.x, 0),
              beyond(area.high.y == input.area.high.y, 1),
              beyond(area.high.x == input.area.high.x, 2),
              beyond(area.low.y == input.area.low.y, 3)},
             4,
             scenery.costClassAt(atHeight(area.centre(), floor)),
             !input.meshes.empty()});
    }
    return tile;
}

/// A square of the quadtree is `across` tiles wide.
void subdivide(TileInput input, glm::ivec2 first, int across, NavTiles& plain,
               std::vector<TileInput>& detailed) {
    input.area = {Vec2(first) * navTileSize, Vec2(first + across) * navTileSize};
    if (const Vec2 usable = usableAreaOf(input).size(); std::min(usable.x, usable.y) <= 0) {
        return;
    }
    if (auto tile = narrowDown(input) ? std::nullopt : plainTile(input)) {
        plain.push_back(std::make_shared<const NavTile>(*std::move(tile)));
    } else if (across == 1) {
        detailed.push_back(std::move(input));
    } else {
        for (const glm::ivec2 quarter : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
            subdivide(input, first + quarter * (across / 2), across / 2, plain, detailed);
        }
    }
}

std::vector<std::uint32_t> indicesOf(const auto& things) {
    std::vector<std::uint32_t> indices(things.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

} // namespace

TileCache& TileCache::shared() {
    static TileCache cache;
    return cache;
}

std::shared_ptr<const NavTile> TileCache::tileFor(TileInput input) {
    input.size.stature = statureThatMatters(input);
    const std::uint64_t key = digestOf(input);
    std::unique_lock lock(mutex_);
    if (const auto known = tiles_.find(key); known != tiles_.end()) {
        return known->second;
    }
    lock.unlock();
    auto tile = std::make_shared<const NavTile>(buildTile(input));
    lock.lock();
    ++built_;
    // After about 50 MB of new tiles, those that no mesh uses are let go.
    constexpr std::size_t maxWeight = 500'000;
    weightSinceSweep_ += tile->polygons.size() + 2;
    if (weightSinceSweep_ > maxWeight) {
        weightSinceSweep_ = 0;
        std::erase_if(tiles_, [](const auto& entry) { return entry.second.use_count() == 1; });
    }
    return tiles_[key] = std::move(tile);
}

std::size_t TileCache::tilesBuilt() const {
    const std::scoped_lock lock(mutex_);
    return built_;
}

NavTiles buildTiles(const Scenery& scenery, const SizeClass& size, TileCache& cache,
                    const ProgressReport& progress) {
    const Vec2 half = scenery.ground().high / navTileSize;
    const auto reach =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(std::max(half.x, half.y)))));
    NavTiles tiles;
    std::vector<TileInput> detailed;
    subdivide({&scenery,
               size,
               {},
               indicesOf(scenery.solids()),
               indicesOf(scenery.meshes()),
               indicesOf(scenery.costAreas().patches())},
              glm::ivec2(-reach), 2 * reach, tiles, detailed);

    const std::size_t plain = tiles.size();
    tiles.resize(plain + detailed.size());
    std::atomic<std::size_t> done = 0;
    std::atomic<bool> cancelled = false;
    tbb::parallel_for(std::size_t{0}, detailed.size(), [&](std::size_t i) {
        if (!cancelled) {
            tiles[plain + i] = cache.tileFor(detailed[i]);
            if (progress &&
                !progress(static_cast<double>(++done) / static_cast<double>(detailed.size()))) {
                cancelled = true;
            }
        }
    });
    return cancelled ? NavTiles() : tiles;
}

} // namespace populace

#include "spatial/navigation.h"

#include "spatial/corridor.h"
#include "spatial/navigation_tile.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace populace {
namespace {

// Bodies share a mesh when their sizes round up to the same.
constexpr float radiusStep = 0.1F;
constexpr float statureStep = 2;

// Detour has 22 bits for a tile and a polygon together, so tiles grow on a very large ground.
constexpr int smallestTileCells = 160;
constexpr float widestWithSmallestTiles = 1000;
constexpr int maxTiles = 4096;
constexpr int maxPolygonsInTile = 1024;

constexpr int maxCorners = 24;

std::pair<int, int> sizeClassOf(const BodyCylinder& body) {
    return {static_cast<int>(std::ceil(body.radius / radiusStep - 0.01F)),
            static_cast<int>(std::ceil(body.stature / statureStep))};
}

TileInput planTile(const Scenery& scenery, TileInput plan, float radius, float stature) {
    const Area area = Area{plan.corner(), plan.corner() + plan.size()}.widened(
        radius + (tileBorderCells + 1) * navigationCell);
    std::vector<std::uint32_t> near;
    scenery.barriersNear(area, near);
    for (const std::uint32_t index : near) {
        Barrier barrier = scenery.barriers()[index];
        const float feet = scenery.terrain().heightAt((barrier.from + barrier.to) / 2.F);
        if (index >= Scenery::edgeCount && barrier.area().overlaps(area) &&
            barrier.overlapsVertically(feet, stature)) {
            barrier.radius += radius;
            plan.barriers.push_back(barrier);
        }
    }
    return plan;
}

/// Drops each corner that can be cut, since a corridor is not always the straightest.
void straighten(PathResult& result, BodyCylinder body, const Scenery& scenery, std::size_t wanted) {
    std::vector<Vec2>& corners = result.corners;
    const float altitude = body.position.y - scenery.terrain().heightAt(onGround(body.position));
    std::size_t kept = 0;
    std::size_t next = 0;
    for (; next < corners.size() && kept < wanted; ++next) {
        if (next + 1 == corners.size() || !scenery.pathIsClear(body, corners[next + 1])) {
            body.position =
                atHeight(corners[next], scenery.terrain().heightAt(corners[next]) + altitude);
            corners[kept++] = corners[next];
        }
    }
    result.truncated = result.truncated || next < corners.size();
    corners.resize(kept);
}

} // namespace

class Navigation::Layer {
public:
    /// Returns how many tiles it built.
    std::size_t update(const std::shared_ptr<const Scenery>& scenery, float radius, float stature) {
        if (scenery == scenery_) {
            return 0;
        }
        scenery_ = scenery;
        const Area& ground = scenery->ground();
        const int growth = static_cast<int>(
            std::ceil(std::max(ground.size().x, ground.size().y) / widestWithSmallestTiles));
        const TileInput blank{.cells = smallestTileCells * growth,
                              .origin = ground.low,
                              .reach = ground.high - radius};
        const glm::ivec2 counts(glm::ceil(ground.size() / blank.size()));
        tiles_.resize(static_cast<std::size_t>(counts.x) * static_cast<std::size_t>(counts.y));

        std::atomic<std::size_t> built = 0;
        tbb::parallel_for(0, counts.x * counts.y, [&](int index) {
            TileInput plan = blank;
            plan.place = {index % counts.x, index / counts.x};
            plan = planTile(*scenery, std::move(plan), radius, stature);
            if (Tile& tile = tiles_[static_cast<std::size_t>(index)]; plan != tile.plan) {
                tile.data = buildTile(plan);
                tile.plan = std::move(plan);
                ++built;
            }
        });
        link(blank);
        return built;
    }

    PathResult findPath(const BodyCylinder& body, Vec2 goal, std::size_t wanted) const {
        auto& [query, search] = scratch_.local();
        if (query.getAttachedNavMesh() == nullptr) {
            query.init(mesh_.get(), 4); // It never searches, so it needs no room for nodes.
        }
        const NavMeshPoint start = nearest(query, onGround(body.position), body.radius + 0.5F);
        NavMeshPoint end = nearest(query, goal, body.radius + 0.5F);
        end = end.polygon != 0 ? end : nearest(query, scenery_->ground().nearestTo(goal), 30);
        if (start.polygon == 0 || end.polygon == 0) {
            return {};
        }
        const std::vector<dtPolyRef>& corridor = search.find(*mesh_, start, end);
        std::array<Vec3, maxCorners> points{};
        int count = 0;
        query.findStraightPath(&start.point.x, &end.point.x, corridor.data(),
                               static_cast<int>(corridor.size()), &points[0].x, nullptr, nullptr,
                               &count, maxCorners);

        PathResult result{.reachesGoal = corridor.back() == end.polygon &&
                                         glm::distance(onGround(end.point), goal) <
                                             body.radius + navigationCell,
                          .truncated = count == maxCorners};
        std::transform(points.begin(), points.begin() + count, std::back_inserter(result.corners),
                       onGround);
        straighten(result, body, *scenery_, wanted);
        return result;
    }

private:
    struct Tile {
        TileInput plan;
        std::vector<unsigned char> data;
        std::vector<unsigned char> linked; ///< Detour writes into the copy that it is given.
    };

    struct Scratch {
        dtNavMeshQuery query;
        CorridorSearch search;
    };

    /// Ties between paths are broken by the order of links, so every tile is linked anew, in order.
    void link(const TileInput& blank) {
        scratch_.clear();
        mesh_ = std::make_unique<dtNavMesh>();
        const dtNavMeshParams params{{blank.origin.x, 0, blank.origin.y},
                                     blank.size(),
                                     blank.size(),
                                     maxTiles,
                                     maxPolygonsInTile};
        mesh_->init(&params);
        for (Tile& tile : tiles_) {
            tile.linked = tile.data;
            if (!tile.linked.empty()) {
                mesh_->addTile(tile.linked.data(), static_cast<int>(tile.linked.size()), 0, 0,
                               nullptr);
            }
        }
    }

    NavMeshPoint nearest(const dtNavMeshQuery& query, Vec2 point, float reach) const {
        const Vec3 centre = atHeight(point, navigationCell);
        const Vec3 extent(reach, 2, reach);
        NavMeshPoint found;
        query.findNearestPoly(&centre.x, &extent.x, &filter_, &found.polygon, &found.point.x);
        return found;
    }

    std::shared_ptr<const Scenery> scenery_;
    std::vector<Tile> tiles_;
    std::unique_ptr<dtNavMesh> mesh_;
    dtQueryFilter filter_;
    mutable tbb::enumerable_thread_specific<Scratch> scratch_;
};

Navigation::Navigation() = default;
Navigation::Navigation(Navigation&&) noexcept = default;
Navigation& Navigation::operator=(Navigation&&) noexcept = default;
Navigation::~Navigation() = default;

void Navigation::prepare(const std::shared_ptr<const Scenery>& scenery, const BodyCylinder& body) {
    const auto size = sizeClassOf(body);
    std::unique_ptr<Layer>& layer = layers_[size];
    if (!layer) {
        layer = std::make_unique<Layer>();
    }
    tilesBuilt_ += layer->update(scenery, static_cast<float>(size.first) * radiusStep,
                                 static_cast<float>(size.second) * statureStep);
}

PathResult Navigation::findPath(const BodyCylinder& body, Vec2 goal,
                                std::size_t cornerLimit) const {
    return layers_.at(sizeClassOf(body))->findPath(body, goal, cornerLimit);
}

} // namespace populace

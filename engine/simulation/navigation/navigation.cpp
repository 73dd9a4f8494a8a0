#include "navigation/navigation.h"

#include "navigation/bypass_search.h"
#include "navigation/corridor.h"

#include <tbb/task_arena.h>

#include <bit>
#include <future>

namespace populace {
namespace {

/// Corners are moved out by this much where there is room, so that nobody scrapes round them.
constexpr float cornerMargin = 0.25F;

/// Where a body is when it is at a corner. A flier keeps its height above the floor.
BodyCylinder bodyAtCorner(const Scenery& scenery, const BodyCylinder& body, const Vec3& corner) {
    return body.at(body.airborne ? atHeight(onGround(corner), std::max(body.position.y, corner.y))
                                 : scenery.onFloor(corner));
}

/// The mesh is only as exact as its voxels, so each corner is set on its floor and out of the
/// walls. Those that can be cut are dropped, since a corridor is not always the straightest.
void straighten(PathResult& path, const Scenery& scenery, const PathRequest& request) {
    constexpr float voxelError = 2 * navCellSize;
    std::vector<Vec3>& corners = path.corners;
    const auto fit = [&](Vec3& corner) {
        const BodyCylinder there = bodyAtCorner(scenery, request.body, corner);
        corner = atHeight(scenery.slide(there, onGround(corner), voxelError), there.position.y);
    };
    PathRequest onward = request;
    std::size_t kept = 0;
    std::size_t next = 0;
    fit(corners.front());
    for (; next < corners.size() && kept < request.maxCorners; ++next) {
        const bool last = next + 1 == corners.size();
        if (!last) {
            fit(corners[next + 1]);
        }
        if (last || !canCutCorner(scenery, onward, corners[next], corners[next + 1])) {
            onward.body.position = corners[kept++] = corners[next];
        }
    }
    path.truncated = path.truncated || next < corners.size();
    corners.resize(kept);
}

/// Among furniture, the mesh may promise a first leg that the body cannot walk. This looks round
/// for a step from which it can go on.
void mendFirstLeg(std::vector<Vec3>& corners, const BodyCylinder& body, const Scenery& scenery) {
    constexpr int directions = 12;
    if (body.airborne || !scenery.hasFloors() ||
        lengthSquared(corners.front() - body.position) > square(3) ||
        scenery.leadsStraightTo(body, corners.front(), Leeway::Grazing)) {
        return;
    }
    for (const float length : {0.3F, 0.6F, 1.F}) {
        for (int i = 0; i < directions; ++i) {
            const Vec2 end = onGround(body.position) +
                             direction(static_cast<float>(i) * (2 * pi / directions)) * length;
            const auto height = scenery.heightAfter(body, end);
            for (std::size_t next = std::min<std::size_t>(corners.size(), 3);
                 height && next-- > 0;) {
                if (scenery.leadsStraightTo(body.at(atHeight(end, *height)), corners[next],
                                            Leeway::Grazing)) {
                    corners.erase(corners.begin(),
                                  corners.begin() + static_cast<std::ptrdiff_t>(next));
                    corners.insert(corners.begin(), atHeight(end, *height));
                    return;
                }
            }
        }
    }
}

float tollOf(const PathRequest& request, const Vec3& from, const Vec3& to) {
    return request.avoided == nullptr ? 0 : request.avoided->tollAlong(request.body.at(from), to);
}

/// Whether going straight to `next` runs into more standing bodies than going by `corner`.
bool meetsMoreBodies(const PathRequest& request, const Vec3& corner, const Vec3& next) {
    const Vec3& from = request.body.position;
    const float toll = tollOf(request, from, next);
    return toll >= StandingBodies::impassable ||
           (toll > 0 && toll > tollOf(request, from, corner) + tollOf(request, corner, next));
}

bool isClearOfBodies(const PathRequest& request, const Vec3& from, const Vec3& corner,
                     const Vec3& next) {
    std::vector<std::uint32_t> covering;
    if (request.avoided != nullptr) {
        request.avoided->findNear(corner, request.body.radius, covering);
    }
    return covering.empty() && tollOf(request, from, corner) + tollOf(request, corner, next) == 0;
}

void widenCorners(std::vector<Vec3>& corners, const PathRequest& request, const Scenery& scenery) {
    BodyCylinder body = request.body;
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        const Vec3& next = corners[i + 1];
        const Vec2 outward = unitOr(unitOr(onGround(corners[i] - body.position), Vec2(0)) +
                                        unitOr(onGround(corners[i] - next), Vec2(0)),
                                    Vec2(0));
        const auto widensBy = [&](float margin) {
            const BodyCylinder wider =
                bodyAtCorner(scenery, body, corners[i] + atHeight(outward * margin, 0));
            const bool fits = std::abs(wider.position.y - corners[i].y) <= maxStepHeight &&
                              scenery.isFree(wider) &&
                              scenery.leadsStraightTo(body, wider.position, Leeway::Grazing) &&
                              scenery.leadsStraightTo(wider, next, Leeway::Grazing) &&
                              isClearOfBodies(request, body.position, wider.position, next);
            corners[i] = fits ? wider.position : corners[i];
            return fits;
        };
        if (request.berth == 0 || !widensBy(cornerMargin + request.berth)) {
            widensBy(cornerMargin);
        }
        body.position = corners[i];
    }
}

} // namespace

class Navigation::Layer {
public:
    Layer(std::shared_ptr<const Scenery> scenery, const SizeClass& size, NavTiles tiles)
        : scenery_(std::move(scenery)), size_(size), complete_(!tiles.empty()),
          mesh_(std::move(tiles), scenery_->links(), size) {}

    const Scenery& scenery() const { return *scenery_; }
    bool isFor(const Scenery& scenery) const { return complete_ && scenery_.get() == &scenery; }
    const NavMesh& mesh() const { return mesh_; }

    PathResult findPath(const PathRequest& request) const {
        const BodyCylinder& body = request.body;
        const TravelRules rules{&costsFor(*scenery_, body, request.species), !body.airborne};
        const float reach = size_.radius + 0.5F;
        const auto beneath = [&](const Vec3& point) {
            return scenery_->onFloor(point - Vec3(0, 1, 0));
        };
        const Vec3 goal = body.airborne ? beneath(request.goal)
                                        : atHeight(onGround(request.goal),
                                                   scenery_->chooseFloor(body.at(request.goal)));
        const NavPoint start =
            mesh_.nearest(body.airborne ? beneath(body.position) : body.position, 2 * reach);
        PathResult path;
        if (!start) {
            return path;
        }
        NavPoint end = mesh_.nearest(goal, reach);
        // The way round standing bodies may be by another door.
        const float detour = (request.avoided != nullptr ? 5.F : 3.F) * navTileSize;
        auto field = end ? fieldBetween(start, end, detour, rules, path) : nullptr;
        if (!end ||
            field->stepFrom(mesh_.clusterOf(start.polygon)).cost == FlowField::unreachable) {
            const std::vector<bool> reached =
                mesh_.reachableFrom(mesh_.clusterOf(start.polygon), rules.takesLinks);
            end = mesh_.nearest(goal, Scenery::anyHeight.to, &reached);
            end = end ? end : start;
            field = fieldBetween(start, end, detour, rules, path);
            path.work += reached.size() / 4;
        }
        path.reachesGoal = glm::length(onGround(end.point - goal)) < body.radius + navCellSize &&
                           std::abs(end.point.y - goal.y) < 1;

        if (request.avoided != nullptr) {
            PathResult bypass = findBypass(mesh_, *scenery_, *field, rules, request, start, end);
            path.work += bypass.work;
            path.meetsBodies = bypass.corners.empty();
            if (!path.meetsBodies) {
                bypass.reachesGoal = path.reachesGoal;
                bypass.work = path.work;
                bypass.sharedSearches = std::move(path.sharedSearches);
                return bypass;
            }
        }
        thread_local CorridorSearch search;
        const auto& corridor =
            search.find(mesh_, *field, rules, start, end, request.maxCorners != SIZE_MAX);
        const auto link =
            std::ranges::find_if(corridor, [](const Portal* it) { return it->link != noLink; });
        // Many of the mesh's corners will be cut, so more are taken than were asked for.
        const std::size_t most = request.maxCorners == SIZE_MAX ? SIZE_MAX : 5 * request.maxCorners;
        path.corners = pullString(
            start.point, {corridor.begin(), link},
            link == corridor.end() ? search.endedAt().value_or(end.point) : (*link)->right, most);
        path.truncated =
            path.corners.size() == most || (link == corridor.end() && search.endedAt());
        path.link = link == corridor.end() ? noLink : (*link)->link;
        path.work += search.work();
        return path;
    }

private:
    /// A field that reaches `detour` beyond the start, so that a short trip costs no more in a
    /// large world. Each horizon is twice the last, so that many trips can share each field.
    std::shared_ptr<const FlowField> fieldBetween(const NavPoint& start, const NavPoint& goal,
                                                  float detour, const TravelRules& rules,
                                                  PathResult& path) const {
        constexpr float nearestHorizon = 5 * navTileSize;
        const float leastCost =
            rules.costs->cheapest * glm::length(onGround(goal.point - start.point));
        for (float horizon = nearestHorizon;; horizon *= 2) {
            if (leastCost + detour > horizon) {
                continue;
            }
            auto field = fieldTo(goal, rules, horizon, path);
            const float found = field->stepFrom(mesh_.clusterOf(start.polygon)).cost;
            if (field->isComplete() || found <= horizon - detour) {
                return field;
            }
        }
    }

    std::shared_ptr<const FlowField> fieldTo(const NavPoint& goal, const TravelRules& rules,
                                             float horizon, PathResult& path) const {
        const std::uint32_t cluster = mesh_.clusterOf(goal.polygon);
        Random key = Random(cluster)[mesh_.polygonCount()][rules.takesLinks ? 1U : 0U]
                                    [std::bit_cast<std::uint32_t>(horizon)];
        for (std::size_t i = 0; i < maxCostClasses && !rules.costs->uniform; ++i) {
            key = key[std::bit_cast<std::uint32_t>(rules.costs->perMetre.at(i))];
        }
        auto field = cachedField(key.bits());
        if (!field) {
            field = std::make_shared<const FlowField>(mesh_, cluster, rules, horizon);
            cacheField(key.bits(), field);
        }
        path.sharedSearches.push_back({key.bits(), field->clustersReached()});
        return field;
    }

    std::shared_ptr<const FlowField> cachedField(std::uint64_t key) const {
        const std::scoped_lock lock(mutex_);
        const auto known = fields_.find(key);
        return known != fields_.end() ? known->second : nullptr;
    }

    void cacheField(std::uint64_t key, const std::shared_ptr<const FlowField>& field) const {
        constexpr std::size_t maxBytes = 64 << 20;
        const std::scoped_lock lock(mutex_);
        if (cachedBytes_ > maxBytes) {
            fields_.clear();
            cachedBytes_ = 0;
        }
        cachedBytes_ += fields_.emplace(key, field).second ? field->bytes() : 0;
    }

    std::shared_ptr<const Scenery> scenery_;
    SizeClass size_;
    bool complete_;
    NavMesh mesh_;
    mutable std::mutex mutex_;
    mutable std::unordered_map<std::uint64_t, std::shared_ptr<const FlowField>> fields_;
    mutable std::size_t cachedBytes_ = 0;
};

struct Navigation::BackgroundJob {
    std::shared_ptr<const Scenery> scenery;
    std::future<Layers> layers;
};

Navigation::Navigation(TileCache& tiles) : tiles_(&tiles) {}
Navigation::Navigation(Navigation&&) noexcept = default;
Navigation& Navigation::operator=(Navigation&&) noexcept = default;
Navigation::~Navigation() = default;

const NavMesh& Navigation::prepare(const std::shared_ptr<const Scenery>& scenery,
                                   const SizeClass& size, const ProgressReport& progress) {
    if (background_ && background_->scenery == scenery) {
        layers_ = background_->layers.get();
        background_.reset();
    }
    std::unique_ptr<Layer>& layer = layers_[size];
    if (!layer || !layer->isFor(*scenery)) {
        layer =
            std::make_unique<Layer>(scenery, size, buildTiles(*scenery, size, *tiles_, progress));
    }
    return layer->mesh();
}

void Navigation::prepareInBackground(const std::shared_ptr<const Scenery>& scenery,
                                     std::set<SizeClass> sizes) {
    if (background_) {
        layers_ = background_->layers.get();
    }
    auto build = [scenery, sizes = std::move(sizes), tiles = tiles_] {
        Navigation other(*tiles);
        // It keeps to its own thread, and leaves the rest to the ticks.
        tbb::task_arena(1).execute([&] {
            std::ranges::for_each(sizes,
                                  [&](const SizeClass& size) { other.prepare(scenery, size); });
        });
        return std::move(other.layers_);
    };
    background_ = std::make_unique<BackgroundJob>(
        BackgroundJob{scenery, std::async(std::launch::async, std::move(build))});
}

PathResult Navigation::findRoughPath(const PathRequest& request, const SizeClass& size) const {
    return layers_.at(size)->findPath(request);
}

PathResult Navigation::findPath(const PathRequest& request) const {
    const Layer& layer = *layers_.at(sizeClassOf(request.body));
    PathResult path = layer.findPath(request);
    if (!path.corners.empty()) {
        PathRequest met = request;
        met.avoided = path.meetsBodies ? nullptr : request.avoided;
        straighten(path, layer.scenery(), met);
        widenCorners(path.corners, met, layer.scenery());
        mendFirstLeg(path.corners, request.body, layer.scenery());
    }
    return path;
}

bool canCutCorner(const Scenery& scenery, const PathRequest& request, const Vec3& corner,
                  const Vec3& next) {
    const BodyCylinder& body = request.body;
    const CostTable& costs = costsFor(scenery, body, request.species);
    constexpr float samplingError = 1.02F;
    const auto cost = [&](const Vec3& from, const Vec3& to) {
        return scenery.costAlong(from, to, costs);
    };
    return !meetsMoreBodies(request, corner, next) &&
           scenery.leadsStraightTo(body, next, Leeway::Full) &&
           (costs.uniform ||
            cost(body.position, next) <=
                samplingError * (cost(body.position, corner) + cost(corner, next)));
}

const CostTable& costsFor(const Scenery& scenery, const BodyCylinder& body, std::int32_t species) {
    static const CostTable none;
    return body.airborne ? none : scenery.costAreas().tableFor(species);
}

} // namespace populace

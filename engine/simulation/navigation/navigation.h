#pragma once

#include "navigation/nav_mesh.h"
#include "navigation/standing_bodies.h"

#include <set>

namespace populace {

struct PathRequest {
    BodyCylinder body;
    Vec3 goal{0};              ///< Its height picks its floor.
    std::int32_t species = -1; ///< For the cost of areas.
    std::size_t maxCorners = SIZE_MAX;
    float berth = 0; ///< It rounds corners this much wider, where there is room.
    const StandingBodies* avoided = nullptr; ///< If any, it goes round these too.
};

/// The corners of a path, which ends at the goal or as near to it as possible.
struct PathResult {
    /// A search of the coarse graph, which other requests may share.
    struct SharedSearch {
        std::uint64_t key = 0;
        std::size_t work = 0;
    };

    std::vector<Vec3> corners;
    bool reachesGoal = false;
    bool truncated = false;   ///< These are only its first corners.
    bool meetsBodies = false; ///< There is no way round those that it should avoid.
    /// If it takes a link, the corners end where that is boarded.
    LinkEntry link = noLink;

    // What it would have cost with nothing cached, in polygons looked at.
    std::size_t work = 0;
    std::vector<SharedSearch> sharedSearches;
};

/// Pathfinding through the scenery, with a navigation mesh for each size of body. It is only a
/// cache: a result depends on the scenery alone, never on what was built or asked before.
class Navigation {
public:
    explicit Navigation(TileCache& tiles = TileCache::shared());
    Navigation(Navigation&&) noexcept;
    Navigation& operator=(Navigation&&) noexcept;
    ~Navigation();

    /// Brings the mesh for a size of body up to date, building only the tiles that changed. If that
    /// is cancelled, the mesh is empty until it is prepared again.
    const NavMesh& prepare(const std::shared_ptr<const Scenery>& scenery, const SizeClass& size,
                           const ProgressReport& progress = {});
    /// Starts on the meshes for a scenery on another thread. `prepare` takes them over, and waits
    /// for them if it must.
    void prepareInBackground(const std::shared_ptr<const Scenery>& scenery,
                             std::set<SizeClass> sizes);
    /// Call `prepare` first. Thread-safe.
    PathResult findPath(const PathRequest& request) const;
    /// The same for a body of another size. The corners are the mesh's own, which `findPath` would
    /// go on to fit to the scenery.
    PathResult findRoughPath(const PathRequest& request, const SizeClass& size) const;

private:
    class Layer;
    struct BackgroundJob;
    using Layers = std::map<SizeClass, std::unique_ptr<Layer>>;

    TileCache* tiles_;
    Layers layers_;
    std::unique_ptr<BackgroundJob> background_;
};

/// Whether a body may go straight to `next`, and leave out `corner`: the way is clear, and through
/// no areas or bodies that make it dearer.
bool canCutCorner(const Scenery& scenery, const PathRequest& request, const Vec3& corner,
                  const Vec3& next);

/// The costs of areas to a body. Fliers and swimmers mind none.
const CostTable& costsFor(const Scenery& scenery, const BodyCylinder& body, std::int32_t species);

} // namespace populace

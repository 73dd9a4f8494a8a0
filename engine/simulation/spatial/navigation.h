#pragma once

#include "spatial/scenery.h"

namespace populace {

/// The corners of a path, which ends at the goal or as near to it as possible.
struct PathResult {
    std::vector<Vec2> corners;
    bool reachesGoal = false;
    bool truncated = false; ///< These are only its first corners.
};

/// Pathfinding around the scenery, with a tiled navigation mesh (navmesh) for each size of body. It
/// is only a cache: a result depends on the scenery alone, never on what was built or asked before.
class Navigation {
public:
    Navigation();
    Navigation(Navigation&&) noexcept;
    Navigation& operator=(Navigation&&) noexcept;
    ~Navigation();

    /// Brings the mesh for this size of body up to date, building only the tiles that changed.
    void prepare(const std::shared_ptr<const Scenery>& scenery, const BodyCylinder& body);
    /// Call `prepare` first. Thread-safe.
    PathResult findPath(const BodyCylinder& body, Vec2 goal,
                        std::size_t cornerLimit = SIZE_MAX) const;

    /// How many tiles have been built so far.
    std::size_t tilesBuilt() const { return tilesBuilt_; }

private:
    class Layer;
    std::map<std::pair<int, int>, std::unique_ptr<Layer>> layers_;
    std::size_t tilesBuilt_ = 0;
};

} // namespace populace

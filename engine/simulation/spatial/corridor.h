#pragma once

#include "core/maths.h"

#include <limits>
#include <vector>

class dtNavMesh; // NOLINT(readability-identifier-naming)

namespace populace {

/// A point on a navigation mesh, with the Detour reference of its polygon.
struct NavMeshPoint {
    std::uint32_t polygon = 0;
    Vec3 point{0};
};

/// A* pathfinding over a Detour mesh. Detour's own search crosses each edge at its middle, and so
/// makes detours among large polygons. This one crosses each where a taut string would.
class CorridorSearch {
public:
    /// The polygons from the start's to the goal's, or else to the one that comes nearest to it.
    const std::vector<std::uint32_t>& find(const dtNavMesh& mesh, const NavMeshPoint& start,
                                           const NavMeshPoint& goal);

private:
    struct SearchNode {
        std::uint32_t polygon = 0;
        std::uint32_t from = 0; ///< The parent node.
        Vec2 entry{0};
        float cost = 0;
        float estimate = std::numeric_limits<float>::max(); ///< Of the whole path.
        bool closed = false;
    };

    /// Returns the node of the goal's polygon, or else the nearest to it.
    std::uint32_t search(const dtNavMesh& mesh, const NavMeshPoint& goal);
    std::uint32_t nearestNode(const dtNavMesh& mesh, Vec2 goal) const;
    void expand(const dtNavMesh& mesh, std::uint32_t node, Vec2 goal);
    std::uint32_t& nodeOf(const dtNavMesh& mesh, std::uint32_t polygon);

    std::vector<SearchNode> nodes_;
    /// Indexed by tile and polygon. An entry is valid only if its node names that polygon.
    std::vector<std::vector<std::uint32_t>> nodesByPolygon_;
    std::vector<std::pair<float, std::uint32_t>> open_; ///< A heap of estimates and nodes.

    std::vector<std::uint32_t> corridor_;
};

} // namespace populace

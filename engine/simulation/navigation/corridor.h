#pragma once

#include "navigation/coarse_search.h"

namespace populace {

/// A* pathfinding over the polygons that lie near the coarse path. It crosses each portal where a
/// taut string would, since crossing at the middle makes detours among large polygons.
class CorridorSearch {
public:
    /// The portals from the start to the goal, which the flow field must lead to. With `firstPart`,
    /// a long path is searched only some way ahead.
    const std::vector<const Portal*>& find(const NavMesh& mesh, const FlowField& field,
                                           const TravelRules& rules, const NavPoint& start,
                                           const NavPoint& goal, bool firstPart);
    /// Where the last search ended, if that was short of the goal.
    const std::optional<Vec3>& endedAt() const { return endedAt_; }
    /// How many polygons and clusters the last search looked at.
    std::size_t work() const { return nodes_.size() + nearClusters_.size(); }

private:
    struct SearchNode {
        std::uint32_t polygon = 0;
        std::uint32_t from = 0; ///< The parent node.
        const Portal* portal = nullptr;
        Vec3 entry{0};
        float cost = 0;
        float estimate = std::numeric_limits<float>::max(); ///< Of the whole path.
        bool closed = false;
    };

    void markNearClusters(const NavMesh& mesh, const FlowField& field, std::uint32_t start);
    void expand(const NavMesh& mesh, const FlowField& field, const TravelRules& rules,
                std::uint32_t node, const NavPoint& goal);

    std::vector<SearchNode> nodes_;
    /// An entry is valid only if its node names that polygon.
    std::vector<std::uint32_t> nodesByPolygon_;
    std::vector<std::pair<float, std::uint32_t>> open_; ///< A heap of estimates and nodes.
    std::vector<std::uint32_t> nearClusters_;
    std::vector<bool> isNear_;
    bool detours_ = false; ///< The coarse path is much longer than the straight line.
    std::vector<const Portal*> corridor_;
    std::optional<Vec3> endedAt_;
};

/// The point of a portal on the shortest path from `from` to `goal`.
Vec3 tautCrossing(const Portal& portal, Vec2 from, Vec2 goal);

/// String pulling (the funnel algorithm): the first corners of the shortest line through portals.
/// It begins with `start`, and if it has fewer than `most` corners it ends with `end`.
std::vector<Vec3> pullString(const Vec3& start, std::span<const Portal* const> portals,
                             const Vec3& end, std::size_t most);

} // namespace populace

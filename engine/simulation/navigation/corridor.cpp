#include "navigation/corridor.h"

#include <utility>

namespace populace {
namespace {

/// Weighted A*: overestimating the remaining distance saves most of the search. A path may be too
/// long by this factor.
constexpr float heuristicWeight = 1.2F;
/// In metres. An agent keeps only its next few corners, so it has no use for more of a long path.
constexpr float searchedAhead = 40;
/// The search may stray this many clusters from the coarse path.
constexpr int strayClusters = 2;

/// A point that the search heads for.
struct Aim {
    Vec3 point{0};
    float costBeyond = 0;
};

/// A detour, such as to the stairs, is searched along the coarse path. Anything else is searched
/// toward the goal itself, which gives straighter paths.
Aim aimFrom(const FlowField& field, std::uint32_t cluster, const Vec3& goal, bool detours) {
    const FlowField::Step& step = field.stepFrom(cluster);
    return detours && step.next != cluster ? Aim{step.exit, step.cost} : Aim{goal};
}

} // namespace

Vec3 tautCrossing(const Portal& portal, Vec2 from, Vec2 goal) {
    const Vec2 right = onGround(portal.right);
    const Vec2 along = onGround(portal.left) - right;
    const float before = std::abs(cross(along, from - right));
    const float after = std::abs(cross(along, goal - right));
    const Vec2 crossing = glm::mix(from, goal, before / std::max(before + after, tiny));
    const float share = glm::dot(crossing - right, along) / std::max(lengthSquared(along), tiny);
    return glm::mix(portal.right, portal.left, std::clamp(share, 0.F, 1.F));
}

const std::vector<const Portal*>& CorridorSearch::find(const NavMesh& mesh, const FlowField& field,
                                                       const TravelRules& rules,
                                                       const NavPoint& start, const NavPoint& goal,
                                                       bool firstPart) {
    markNearClusters(mesh, field, mesh.clusterOf(start.polygon));
    // The coarse cost is too high by up to a tile or two even where the way is straight.
    detours_ =
        field.stepFrom(mesh.clusterOf(start.polygon)).cost >
        heuristicWeight * rules.costs->cheapest * glm::length(onGround(goal.point - start.point)) +
            2 * navTileSize;
    nodesByPolygon_.resize(std::max(nodesByPolygon_.size(), mesh.polygonCount()));
    nodes_ = {{start.polygon, 0, nullptr, start.point}};
    nodesByPolygon_[start.polygon] = 0;
    open_ = {{0.F, 0U}};
    std::uint32_t node = 0;
    const float wholeCost = field.stepFrom(mesh.clusterOf(start.polygon)).cost;
    const auto isFarEnough = [&](const SearchNode& at) {
        return firstPart && at.polygon != goal.polygon &&
               field.stepFrom(mesh.clusterOf(at.polygon)).cost < wholeCost - searchedAhead &&
               lengthSquared(at.entry - start.point) > square(searchedAhead / 2);
    };
    while (!open_.empty()) {
        std::ranges::pop_heap(open_, std::greater());
        node = open_.back().second;
        open_.pop_back();
        if (nodes_[node].polygon == goal.polygon || isFarEnough(nodes_[node])) {
            break;
        }
        if (!std::exchange(nodes_[node].closed, true)) {
            expand(mesh, field, rules, node, goal);
        }
    }
    endedAt_ =
        nodes_[node].polygon == goal.polygon ? std::nullopt : std::optional(nodes_[node].entry);
    corridor_.clear();
    for (; node != 0; node = nodes_[node].from) {
        corridor_.push_back(nodes_[node].portal);
    }
    std::ranges::reverse(corridor_);
    return corridor_;
}

void CorridorSearch::markNearClusters(const NavMesh& mesh, const FlowField& field,
                                      std::uint32_t start) {
    for (const std::uint32_t cluster : nearClusters_) {
        isNear_[cluster] = false;
    }
    nearClusters_.clear();
    isNear_.resize(std::max(isNear_.size(), mesh.clusters().size()));
    const auto mark = [&](std::uint32_t cluster) {
        if (!isNear_[cluster] && field.stepFrom(cluster).cost != FlowField::unreachable) {
            isNear_[cluster] = true;
            nearClusters_.push_back(cluster);
        }
    };
    for (std::uint32_t cluster = start; !isNear_[cluster]; cluster = field.stepFrom(cluster).next) {
        mark(cluster);
    }
    std::size_t next = 0;
    for (int ring = 0; ring < strayClusters; ++ring) {
        for (const std::size_t end = nearClusters_.size(); next < end; ++next) {
            for (const Cluster::Edge& edge : mesh.clusters()[nearClusters_[next]].edges) {
                mark(edge.other);
            }
        }
    }
}

void CorridorSearch::expand(const NavMesh& mesh, const FlowField& field, const TravelRules& rules,
                            std::uint32_t node, const NavPoint& goal) {
    const SearchNode here = nodes_[node];
    const std::uint8_t costClass = mesh.polygon(here.polygon).costClass;
    for (const Portal& portal : mesh.portalsOf(here.polygon)) {
        const bool isLink = portal.link != noLink;
        const std::uint32_t cluster = mesh.clusterOf(portal.to);
        if (!isNear_[cluster] || (isLink && !rules.takesLinks)) {
            continue;
        }
        std::uint32_t& next = nodesByPolygon_[portal.to];
        if (next >= nodes_.size() || nodes_[next].polygon != portal.to) {
            next = static_cast<std::uint32_t>(nodes_.size());
            nodes_.push_back({portal.to});
        }
        SearchNode& there = nodes_[next];
        if (there.closed) {
            continue;
        }
        const Aim aim = aimFrom(field, cluster, goal.point, detours_);
        const Vec3 exit =
            isLink ? portal.right : tautCrossing(portal, onGround(here.entry), onGround(aim.point));
        const Vec3 entry = isLink ? portal.left : exit;
        const float cost = here.cost + rules.costOf(here.entry, exit, costClass) + portal.linkCost;
        const float remaining =
            portal.to == goal.polygon
                ? rules.costOf(entry, goal.point, mesh.polygon(goal.polygon).costClass)
                : heuristicWeight *
                      (glm::length(onGround(aim.point - entry)) * rules.costs->cheapest +
                       aim.costBeyond);
        if (cost + remaining < there.estimate) {
            there = {portal.to, node, &portal, entry, cost, cost + remaining};
            open_.emplace_back(there.estimate, next);
            std::ranges::push_heap(open_, std::greater());
        }
    }
}

std::vector<Vec3> pullString(const Vec3& start, std::span<const Portal* const> portals,
                             const Vec3& end, std::size_t most) {
    /// One side of the funnel, and the portal that it is from.
    struct Side {
        Vec3 point;
        std::size_t portal;
    };
    std::vector<Vec3> corners{start};
    std::array<Side, 2> sides{{{start, 0}, {start, 0}}}; // Right, and then left.
    for (std::size_t i = 0; i <= portals.size() && corners.size() < most; ++i) {
        for (std::size_t which = 0; which < sides.size(); ++which) {
            const Vec3& point = i == portals.size() ? end
                                : which == 0        ? portals[i]->right
                                                    : portals[i]->left;
            const auto inward = [&](const Side& side) {
                const float turn =
                    cross(onGround(side.point - corners.back()), onGround(point - corners.back()));
                return which == 0 ? -turn : turn;
            };
            const Side other = sides.at(1 - which);
            if (inward(sides.at(which)) < 0) {
                continue;
            }
            if (inward(other) <= 0) {
                sides.at(which) = {point, i};
                continue;
            }
            // This side would cross the other, which is therefore a corner.
            corners.push_back(other.point);
            sides = {other, other};
            i = other.portal;
            break;
        }
    }
    if (corners.size() < most) {
        corners.push_back(end);
    }
    return corners;
}

} // namespace populace

#include "spatial/corridor.h"

#include <DetourNavMesh.h>

#include <functional>
#include <utility>

namespace populace {
namespace {

static_assert(std::is_same_v<dtPolyRef, std::uint32_t>);

/// Weighted A*: overestimating the remaining distance saves most of the search. A path may be too
/// long by this factor.
constexpr float heuristicWeight = 1.2F;

using Edge = std::pair<Vec2, Vec2>;

std::pair<const dtMeshTile*, const dtPoly*> lookUpPolygon(const dtNavMesh& mesh,
                                                          dtPolyRef polygon) {
    std::pair<const dtMeshTile*, const dtPoly*> found;
    mesh.getTileAndPolyByRefUnsafe(polygon, &found.first, &found.second);
    return found;
}

inline Edge edgeOf(const dtMeshTile& tile, const dtPoly& polygon, unsigned index) {
    const auto corner = [&](unsigned i) {
        const float* at = &tile.verts[3 * polygon.verts[i == polygon.vertCount ? 0 : i]];
        return Vec2(at[0], at[2]);
    };
    return {corner(index), corner(index + 1)};
}

/// At a tile's border, a link may span only part of an edge.
Edge portalOf(const dtMeshTile& tile, const dtPoly& polygon, const dtLink& link) {
    const auto [left, right] = edgeOf(tile, polygon, link.edge);
    if (link.side == 0xFF) {
        return {left, right};
    }
    return {glm::mix(left, right, static_cast<float>(link.bmin) / 255),
            glm::mix(left, right, static_cast<float>(link.bmax) / 255)};
}

/// The point of a portal on the shortest path from `from` to `goal`.
Vec2 tautCrossing(const Edge& portal, Vec2 from, Vec2 goal) {
    const Vec2 along = portal.second - portal.first;
    const float before = std::abs(cross(along, from - portal.first));
    const float after = std::abs(cross(along, goal - portal.first));
    return closestOnSegment(glm::mix(from, goal, before / std::max(before + after, tiny)),
                            portal.first, portal.second);
}

} // namespace

const std::vector<std::uint32_t>&
CorridorSearch::find(const dtNavMesh& mesh, const NavMeshPoint& start, const NavMeshPoint& goal) {
    nodes_ = {{start.polygon, 0, onGround(start.point)}};
    nodeOf(mesh, start.polygon) = 0;
    open_ = {{0.F, 0U}};
    corridor_.clear();
    for (std::uint32_t node = search(mesh, goal); node != 0; node = nodes_[node].from) {
        corridor_.push_back(nodes_[node].polygon);
    }
    corridor_.push_back(start.polygon);
    std::ranges::reverse(corridor_);
    return corridor_;
}

std::uint32_t CorridorSearch::search(const dtNavMesh& mesh, const NavMeshPoint& goal) {
    while (!open_.empty()) {
        std::ranges::pop_heap(open_, std::greater());
        const std::uint32_t node = open_.back().second;
        open_.pop_back();
        if (nodes_[node].polygon == goal.polygon) {
            return node;
        }
        if (!std::exchange(nodes_[node].closed, true)) {
            expand(mesh, node, onGround(goal.point));
        }
    }
    return nearestNode(mesh, onGround(goal.point));
}

std::uint32_t CorridorSearch::nearestNode(const dtNavMesh& mesh, Vec2 goal) const {
    std::pair nearest(std::numeric_limits<float>::max(), 0U);
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
        const auto [tile, polygon] = lookUpPolygon(mesh, nodes_[node].polygon);
        for (unsigned index = 0; index < polygon->vertCount; ++index) {
            const auto [from, to] = edgeOf(*tile, *polygon, index);
            nearest =
                std::min(nearest, {lengthSquared(goal - closestOnSegment(goal, from, to)), node});
        }
    }
    return nearest.second;
}

void CorridorSearch::expand(const dtNavMesh& mesh, std::uint32_t node, Vec2 goal) {
    const SearchNode here = nodes_[node];
    const auto [tile, polygon] = lookUpPolygon(mesh, here.polygon);
    for (auto index = polygon->firstLink; index != DT_NULL_LINK; index = tile->links[index].next) {
        const dtLink& link = tile->links[index];
        std::uint32_t& next = nodeOf(mesh, link.ref);
        if (next >= nodes_.size() || nodes_[next].polygon != link.ref) {
            next = static_cast<std::uint32_t>(nodes_.size());
            nodes_.push_back({link.ref});
        }
        SearchNode& there = nodes_[next];
        if (there.closed) {
            continue;
        }
        const Vec2 entry = tautCrossing(portalOf(*tile, *polygon, link), here.entry, goal);
        const float cost = here.cost + glm::distance(here.entry, entry);
        const float estimate = cost + heuristicWeight * glm::distance(entry, goal);
        if (estimate < there.estimate) {
            there = {link.ref, node, entry, cost, estimate};
            open_.emplace_back(estimate, next);
            std::ranges::push_heap(open_, std::greater());
        }
    }
}

std::uint32_t& CorridorSearch::nodeOf(const dtNavMesh& mesh, std::uint32_t polygon) {
    const auto grownTo = [](auto& items, std::size_t index) -> auto& {
        if (index >= items.size()) {
            items.resize(index + 1);
        }
        return items[index];
    };
    return grownTo(grownTo(nodesByPolygon_, mesh.decodePolyIdTile(polygon)),
                   mesh.decodePolyIdPoly(polygon));
}

} // namespace populace

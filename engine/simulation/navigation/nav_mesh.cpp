#include "navigation/nav_mesh.h"

#include "core/language.h"
#include "navigation/tile_borders.h"

#include <numeric>

namespace populace {
namespace {

constexpr std::uint32_t noCluster = UINT32_MAX;

/// A polygon's corners only roughly give its height, so a point this near is level with it.
constexpr float heightSlack = 0.25F;

float squaredDistanceBetween(const Vec3& point, const Vec3& nearest) {
    const float rise = std::max(std::abs(point.y - nearest.y) - heightSlack, 0.F);
    return lengthSquared(onGround(point - nearest)) + square(2 * rise);
}

Vec2 nearestOn(const NavPolygon& polygon, Vec2 point) {
    std::array<Vec2, NavPolygon::maxCorners> outline{};
    std::ranges::transform(polygon.corners, outline.begin(), onGround);
    if (isInside(std::span(outline).first(polygon.count), point)) {
        return point;
    }
    Vec2 nearest = outline[0];
    for (std::size_t i = 0; i < polygon.count; ++i) {
        const Vec2 onEdge =
            closestOnSegment(point, outline.at(i), outline.at((i + 1) % polygon.count));
        nearest = lengthSquared(onEdge - point) < lengthSquared(nearest - point) ? onEdge : nearest;
    }
    return nearest;
}

} // namespace

NavMesh::NavMesh(NavTiles tiles, std::span<const PlacedLink> links, const SizeClass& size)
    : tiles_(std::move(tiles)) {
    PortalList portals;
    for (const auto& tile : tiles_) {
        addTile(*tile, portals);
    }
    std::ranges::copy(portalsAcrossBorders(polygons_, size), std::back_inserter(portals));
    std::vector<BoundingBox> bounds(clusters_.size());
    std::ranges::transform(clusters_, bounds.begin(), &Cluster::bounds);
    clusterTree_ = BoxTree(bounds);
    addLinks(links, size, portals);

    // A counting sort by the polygon that each leads from.
    firstPortals_.assign(polygons_.size() + 2, 0);
    for (const auto& [from, portal] : portals) {
        ++firstPortals_[from + 2];
    }
    std::partial_sum(firstPortals_.begin(), firstPortals_.end(), firstPortals_.begin());
    portals_.resize(portals.size());
    for (const auto& [from, portal] : portals) {
        portals_[firstPortals_[from + 1]++] = portal;
    }
    connectClusters();
}

void NavMesh::addTile(const NavTile& tile, PortalList& portals) {
    const auto first = static_cast<std::uint32_t>(polygons_.size());
    for (const NavPolygon& polygon : tile.polygons) {
        polygons_.push_back(&polygon);
    }
    clusterOf_.resize(polygons_.size(), noCluster);
    for (std::uint32_t seed = first; seed < polygons_.size(); ++seed) {
        if (clusterOf_[seed] != noCluster) {
            continue;
        }
        clusterOf_[seed] = static_cast<std::uint32_t>(clusters_.size());
        Cluster& cluster = clusters_.emplace_back(
            Cluster{.polygons = {seed}, .costClass = polygon(seed).costClass});
        for (std::size_t next = 0; next < cluster.polygons.size(); ++next) {
            const std::uint32_t from = cluster.polygons[next];
            const NavPolygon& here = polygon(from);
            cluster.bounds.add(here.bounds());
            for (std::size_t i = 0; i < here.count; ++i) {
                if (here.neighbours.at(i) >= NavPolygon::tileBorder) {
                    continue;
                }
                const std::uint32_t to = first + here.neighbours.at(i);
                portals.emplace_back(from, Portal{to, noLink, here.corners.at(i),
                                                  here.corners.at((i + 1) % here.count)});
                if (clusterOf_[to] == noCluster && polygon(to).costClass == cluster.costClass) {
                    clusterOf_[to] = clusterOf_[seed];
                    cluster.polygons.push_back(to);
                }
            }
        }
    }
}

void NavMesh::addLinks(std::span<const PlacedLink> links, const SizeClass& size,
                       PortalList& portals) {
    constexpr float walkingSpeed = 1.4F;
    for (std::size_t index = 0; index < links.size(); ++index) {
        const PlacedLink& link = links[index];
        const std::array ends{nearest(link.ends[0], size.radius + 0.5F),
                              nearest(link.ends[1], size.radius + 0.5F)};
        if (!ends[0] || !ends[1]) {
            looseLinks_.push_back(index);
            continue;
        }
        for (std::size_t end = 0; end < ends.size(); ++end) {
            if (link.runsFrom(end)) {
                portals.emplace_back(ends.at(end).polygon,
                                     Portal{ends.at(1 - end).polygon,
                                            static_cast<LinkEntry>(2 * index + end),
                                            ends.at(end).point, ends.at(1 - end).point,
                                            walkingSpeed * link.expectedSeconds()});
            }
        }
    }
}

void NavMesh::connectClusters() {
    const auto widthOf = [](const Portal& portal) {
        return lengthSquared(portal.left - portal.right);
    };
    for (std::uint32_t index = 0; index < clusters_.size(); ++index) {
        std::vector<Cluster::Edge> outward;
        for (const std::uint32_t from : clusters_[index].polygons) {
            for (const Portal& portal : portalsOf(from)) {
                if (clusterOf_[portal.to] != index) {
                    outward.push_back({clusterOf_[portal.to], true, portal});
                }
            }
        }
        const auto identity = [](const Cluster::Edge& it) {
            return std::pair(it.other, it.portal.link);
        };
        std::ranges::stable_sort(outward, {}, [&](const Cluster::Edge& edge) {
            return std::pair(identity(edge), -widthOf(edge.portal));
        });
        outward.erase(std::ranges::unique(outward, {}, identity).begin(), outward.end());
        for (const Cluster::Edge& edge : outward) {
            clusters_[index].edges.push_back(edge);
            clusters_[edge.other].edges.push_back({index, false, edge.portal});
        }
    }
}

NavPoint NavMesh::nearest(const Vec3& point, float reach, const std::vector<bool>* allowed) const {
    NavPoint best;
    float least = square(reach);
    const auto mayBeNearer = [&](const BoundingBox& box) {
        return squaredDistanceBetween(point, glm::clamp(point, box.low, box.high)) <= least;
    };
    clusterTree_.any(mayBeNearer, [&](std::uint32_t cluster) {
        if ((allowed != nullptr && !(*allowed)[cluster]) ||
            !mayBeNearer(clusters_[cluster].bounds)) {
            return false;
        }
        for (const std::uint32_t index : clusters_[cluster].polygons) {
            const BoundingBox bounds = polygon(index).bounds();
            if (!mayBeNearer(bounds)) {
                continue;
            }
            const Vec3 there = atHeight(nearestOn(polygon(index), onGround(point)),
                                        std::clamp(point.y, bounds.low.y, bounds.high.y));
            if (const float squared = squaredDistanceBetween(point, there);
                std::pair(squared, index) < std::pair(least, best.polygon)) {
                least = squared;
                best = {index, there};
            }
        }
        return false;
    });
    return best;
}

std::vector<bool> NavMesh::reachableFrom(std::uint32_t cluster, bool takesLinks) const {
    std::vector<bool> reached(clusters_.size());
    reached[cluster] = true;
    for (std::vector<std::uint32_t> open{cluster}; !open.empty();) {
        const Cluster& here = clusters_[open.back()];
        open.pop_back();
        for (const Cluster::Edge& edge : here.edges) {
            if (edge.outward && !reached[edge.other] &&
                (takesLinks || edge.portal.link == noLink)) {
                reached[edge.other] = true;
                open.push_back(edge.other);
            }
        }
    }
    return reached;
}

Diagnostics NavMesh::faults() const {
    Diagnostics faults;
    for (const auto& tile : tiles_) {
        if (!tile->fault.empty()) {
            faults.push_back(warning(
                say("paths near ({:.0f}, {:.0f}) may be missing, since the scenery there is too "
                    "intricate ({}); simplify it, or mark its details as not solid",
                    tile->centre.x, tile->centre.y, tile->fault)));
        }
    }
    return faults;
}

} // namespace populace

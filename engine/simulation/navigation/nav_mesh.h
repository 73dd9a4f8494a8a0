#pragma once

#include "navigation/tiling.h"

namespace populace {

constexpr std::uint32_t noPolygon = UINT32_MAX;

/// One direction of a link: twice its index in the scenery, plus the end at which it is boarded.
using LinkEntry = std::int32_t;
constexpr LinkEntry noLink = -1;

/// A place on the walkable surface.
struct NavPoint {
    std::uint32_t polygon = noPolygon;
    Vec3 point{0};

    explicit operator bool() const { return polygon != noPolygon; }
};

/// The way from one polygon into another: a stretch of their common edge, or a link.
struct Portal {
    std::uint32_t to = 0;
    LinkEntry link = noLink;
    Vec3 right{0};      ///< As seen going through. For a link, where it is boarded.
    Vec3 left{0};       ///< For a link, where it is left.
    float linkCost = 0; ///< In metres of walking.
};

/// A node of the coarse graph: polygons of one tile and one cost class that are connected.
struct Cluster {
    /// The widest way between it and another.
    struct Edge {
        std::uint32_t other = 0;
        bool outward = false; ///< It leads to the other cluster, not from it.
        Portal portal;
    };

    std::vector<std::uint32_t> polygons;
    std::vector<Edge> edges;
    BoundingBox bounds;
    std::uint8_t costClass = 0;
};

/// A navigation mesh (navmesh): tiles joined into one graph of polygons, and a coarse graph over
/// that. Detour's mesh is not used, since it holds too few tiles for a large ground, takes tiles of
/// one size only, and links only neighbouring ones.
class NavMesh {
public:
    NavMesh(NavTiles tiles, std::span<const PlacedLink> links, const SizeClass& size);

    std::size_t polygonCount() const { return polygons_.size(); }
    const NavPolygon& polygon(std::uint32_t index) const { return *polygons_[index]; }
    std::span<const Portal> portalsOf(std::uint32_t polygon) const {
        return {portals_.data() + firstPortals_[polygon],
                portals_.data() + firstPortals_[polygon + 1]};
    }
    const std::vector<Cluster>& clusters() const { return clusters_; }
    std::uint32_t clusterOf(std::uint32_t polygon) const { return clusterOf_[polygon]; }

    /// The nearest point within reach, if any. A difference in height counts double. With
    /// `allowed`, only the clusters that it marks are tried.
    NavPoint nearest(const Vec3& point, float reach,
                     const std::vector<bool>* allowed = nullptr) const;
    /// Marks the clusters that can be reached from one.
    std::vector<bool> reachableFrom(std::uint32_t cluster, bool takesLinks = true) const;

    /// A warning for each tile that Recast failed on.
    Diagnostics faults() const;
    /// The indices of the links that have an end with no room for this size of body.
    const std::vector<std::size_t>& looseLinks() const { return looseLinks_; }

private:
    using PortalList = std::vector<std::pair<std::uint32_t, Portal>>;

    void addTile(const NavTile& tile, PortalList& portals);
    void addLinks(std::span<const PlacedLink> links, const SizeClass& size, PortalList& portals);
    void connectClusters();

    NavTiles tiles_;
    std::vector<const NavPolygon*> polygons_;
    std::vector<std::uint32_t> firstPortals_;
    std::vector<Portal> portals_;
    std::vector<std::uint32_t> clusterOf_;
    std::vector<Cluster> clusters_;
    BoxTree clusterTree_;
    std::vector<std::size_t> looseLinks_;
};

} // namespace populace

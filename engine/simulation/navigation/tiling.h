#pragma once

#include "navigation/nav_tile.h"

#include <functional>
#include <mutex>
#include <unordered_map>

namespace populace {

/// Is told the share of a job that is done, from any thread. It returns false to cancel the job.
using ProgressReport = std::function<bool(double)>;

/// Keeps tiles by a hash of all that they are made from, so that only changed ones are built again.
/// Thread-safe.
class TileCache {
public:
    /// The one that the whole program shares, so that the editor's checks prepare Play.
    static TileCache& shared();

    std::shared_ptr<const NavTile> tileFor(TileInput input);
    /// How many tiles it has had to build.
    std::size_t tilesBuilt() const;

private:
    mutable std::mutex mutex_;
    std::unordered_map<std::uint64_t, std::shared_ptr<const NavTile>> tiles_;
    std::size_t built_ = 0;
    std::size_t weightSinceSweep_ = 0;
};

using NavTiles = std::vector<std::shared_ptr<const NavTile>>;

/// Covers the ground with tiles, by a quadtree. A square in which nothing changes is one rectangle
/// for each floor, however large it is, so cost follows the scenery and not the ground's size.
/// Returns none if it is cancelled.
NavTiles buildTiles(const Scenery& scenery, const SizeClass& size, TileCache& cache,
                    const ProgressReport& progress = {});

} // namespace populace

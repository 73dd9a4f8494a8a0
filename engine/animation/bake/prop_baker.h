#pragma once

#include "bake/frame_sampling.h"
#include "bake/id_filter.h"
#include "sdk/writer.h"

namespace populace {

/// Records the rigid things of a run: props, the cars of lifts, strings and blocks.
class PropBaker {
public:
    /// From a run's first tick. The filter must outlive it.
    PropBaker(const Project& project, const ShownTick& start, IdFilter& filter);

    void recordTick(const ShownTick& tick);
    std::vector<BakedProp> bake(const FrameTimes& range) const;

private:
    using Parts = std::vector<std::shared_ptr<const BakedMesh>>;

    /// One thing, for as long as it is shown without a break.
    struct Track {
        BakedProp prop; ///< With a placement for each tick, or just one until it moves.
        Tick firstTick = 0;
        std::size_t ticks = 0;
    };

    void record(const std::string& name, const Parts& parts, const BakedPlacement& placement,
                Tick tick);

    IdFilter& filter_;
    std::vector<BakedProp> fixed_;
    /// By id. That of a physical body is placed relative to the body's own transform.
    std::map<std::string, BakedProp> movable_;
    Parts car_;
    Parts string_;
    std::array<Parts, blockColours.size()> blocks_;
    std::vector<Track> tracks_;
    std::map<std::string, std::size_t> latestTracks_;
};

} // namespace populace

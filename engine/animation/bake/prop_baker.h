#pragma once

#include "bake/frame_sampling.h"
#include "bake/id_filter.h"
#include "sdk/writer.h"

namespace populace {

/// Records the rigid things of a run: the ground, walls, props, the cars of lifts, strings and
/// blocks.
class PropBaker {
public:
    /// The filter must outlive it.
    explicit PropBaker(IdFilter& filter);

    /// Call it before the first tick, and after each edit. `authored` is the project's state before
    /// its first tick, and `now` is the run's.
    void setScenery(const Project& project, const State& authored, const State& now);
    void recordTick(const ShownTick& tick);
    /// Adds the scenery and the props.
    void bakeInto(BakedScene& scene, const FrameTimes& range) const;

private:
    using Parts = std::vector<std::shared_ptr<const BakedMesh>>;

    /// One thing, for as long as it is shown without a break.
    struct Track {
        BakedProp prop; ///< With a placement for each tick, or just one until it moves.
        Tick firstTick = 0;
        std::size_t ticks = 0;
    };

    /// A thing that only an edit changes. Until one does, it needs no track.
    struct Fixture {
        BakedProp prop;
        bool isScenery = false; ///< It is one mesh, in the world's axes.
        bool hasTrack = false;
    };

    void replaceFixtures(std::vector<Fixture> fixtures);
    void record(const std::string& name, const Parts& parts, const BakedPlacement& placement,
                Tick tick);

    IdFilter& filter_;
    std::vector<Fixture> fixtures_;
    Tick firstTick_ = 0;
    std::size_t ticks_ = 0; ///< Recorded so far.
    /// By id. That of a physical body is placed relative to the body's own transform.
    std::map<std::string, BakedProp> movable_;
    Parts car_;
    Parts string_;
    Parts food_;
    std::array<Parts, blockColours.size()> blocks_;
    std::vector<Track> tracks_;
    std::map<std::string, std::size_t> latestTracks_;
};

} // namespace populace

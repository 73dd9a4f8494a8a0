#pragma once

#include "bodies/matching/motion_take.h"
#include "core/random.h"

namespace populace {

/// The takes that motion matching chooses among, indexed for the search, and what they cover.
/// Speeds are in m/s on the stock body.
class MotionDatabase {
public:
    /// A frame of one of its takes.
    struct Cursor {
        std::size_t take = 0;
        std::size_t frame = 0;
    };

    /// One steady stride, or a stretch of standing.
    struct Cycle {
        Cursor start;
        std::size_t frames = 0;
        double seconds = 0;
        Vec2 velocity{0};
        float unsteadiness = 0;
        bool isRun = false;
    };

    struct Query {
        Features features;
        float costToBeat = std::numeric_limits<float>::max();
        std::optional<Cursor> excludedFrom; ///< No frame of this take from here on is chosen.
        Random preference; ///< Makes each take a little dearer or cheaper, so that bodies differ.
    };

    MotionDatabase(std::span<const FittedClip> clips, GaitUse use);

    GaitUse use() const { return use_; }
    const std::vector<MotionTake>& takes() const { return takes_; }

    /// The frame to jump to, unless none beats the query's cost. A gait's one clip plays through,
    /// so with `fromStart` only its first stride is searched.
    std::optional<Cursor> search(const Query& query, bool fromStart = false) const;
    /// What `search` would count for a frame.
    float costOf(const Query& query, Cursor cursor) const;

    /// The steady stride that is nearest to a velocity. Null if none goes that way.
    const Cycle* nearestCycle(Vec2 velocity) const;
    /// Whether its strides can be warped to a velocity, and still look like the actor's.
    bool covers(Vec2 velocity) const;
    /// The longest stretch of standing, if one is long enough to idle by.
    const std::optional<Cycle>& idle() const { return idle_; }
    std::span<const Cycle> cycles() const { return cycles_; }
    /// Whether any of its takes goes anywhere.
    bool travels() const { return travels_; }
    bool hasStarts() const { return hasStarts_; }
    bool hasStops() const { return hasStops_; }
    bool hasTurnsOnTheSpot() const { return hasTurnsOnTheSpot_; }
    /// The frame of a cycle at a phase, from 0 to 1.
    Cursor frameOf(const Cycle& cycle, float phase) const;

private:
    /// The bounds of some frames that follow each other in a take.
    struct Box {
        Features low;
        Features high;
        Cursor first;
        std::size_t frames = 0;
        std::size_t firstChild = 0; ///< For a large box, in `smallBoxes_`.
    };

    void index(std::size_t take);
    void findCycles(std::size_t take);
    void findStanding(std::size_t take);

    GaitUse use_;
    std::vector<MotionTake> takes_;
    std::vector<Box> largeBoxes_;
    std::vector<Box> smallBoxes_;
    std::vector<Cycle> cycles_;
    std::optional<Cycle> idle_;
    bool travels_ = false;
    bool hasStarts_ = false;
    bool hasStops_ = false;
    bool hasTurnsOnTheSpot_ = false;
};

} // namespace populace

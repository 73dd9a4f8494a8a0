#pragma once

#include "replay/counts.h"
#include "world/counting_line.h"

#include <limits>

namespace populace {

class Scenery;
struct State;

std::vector<CountingLine> countingLinesOf(const World& world);

/// Whether someone's feet are on a line's floor, or on the stairs or slope that it lies on.
bool isOnFloorOf(const CountingLine& line, const Vec3& feet, const Scenery& scenery);

/// Watches a simulation, and counts the walkers who cross its counting lines. A crossing counts at
/// once, and is taken back if the walker returns before it has got clear of the line.
class CrossingCounter {
public:
    /// In metres.
    static constexpr float clearance = 0.5F;

    CrossingCounter() = default;
    CrossingCounter(std::vector<CountingLine> lines, const State& state);

    /// Call it after each tick. Returns the counts that changed.
    Counts observe(const State& state);
    /// Call it after an edit of the running world.
    void setLines(std::vector<CountingLine> lines, const State& state);
    /// Forgets all that happened after this earlier state.
    void rewindTo(const State& state);

    /// The original ids of those who crossed in a tick.
    std::vector<std::string> crossersAt(Tick tick) const;

private:
    static constexpr Tick never = std::numeric_limits<Tick>::max();

    struct Crossing {
        std::string line; ///< An original id, as is `walker`.
        std::string walker;
        bool forward = true;
        Tick tick = 0;
        Tick settled = never; ///< When the walker got clear, or returned.
        bool returned = false;
    };

    const std::vector<CountingLine>& lines() const { return linesSince_.rbegin()->second; }
    void rememberPlaces(const State& state);
    void addCrossing(Crossing crossing, Counts& changed);
    void settleCrossings(const State& state);

    std::map<Tick, std::vector<CountingLine>> linesSince_{{0, {}}};
    std::vector<std::optional<Vec2>> places_; ///< None for those who are absent or do not walk.
    std::vector<Crossing> crossings_;         ///< In order of time.
    std::vector<std::size_t> unsettled_;      ///< Indices into `crossings_`.
    std::map<std::string, Count> totals_;
};

} // namespace populace

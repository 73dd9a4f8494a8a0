#pragma once

#include "replay/event_log.h"
#include "sim/simulation.h"

namespace populace {

/// Watches a simulation, and returns what each new tick adds to the event log.
class EventRecorder {
public:
    /// Call it after each tick, with that tick's events. `indicesChanged` is whether inhabitant
    /// indices may have changed since the last.
    EventLog observe(const State& state, std::span<const Event> events, bool indicesChanged);

private:
    /// What it last knew of one inhabitant.
    struct Known {
        Inhabitant focus = nobody;
        Mode mode = Mode::Calm;
        bool performs = false;
        bool noticed = false;
        bool seesAVisitor = false;
    };

    void refreshTracking(const State& state, bool indicesChanged);
    void logReactionChanges(const State& state, std::vector<LogEvent>& logEvents);
    void logSightings(const State& state, std::vector<LogEvent>& logEvents);
    TrackSample takeSample(const State& state) const;

    std::vector<Known> known_;
    std::vector<Inhabitant> tracked_;
    std::shared_ptr<const std::map<std::string, std::size_t>> indexById_;
};

} // namespace populace

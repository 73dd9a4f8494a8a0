#pragma once

#include "tick/frame.h"
#include "world/memory.h"

namespace populace {

/// Something that happened in a take. Inhabitants go by their ids, which outlast revisions.
struct LogEvent {
    enum class Kind : std::uint8_t {
        Saw,        ///< An agent that may care about visitors began to see one.
        Approached, ///< It was drawn to the other.
        Fled,
        Calmed,
        Bumped,
        Performed,
        FeelingChanged, ///< Its feeling began to change for `cause`, and is `amount`.
        NoPath,
        Noticed, ///< Its reaction came into the view of the visitor that it was to.
    };

    Tick tick = 0;
    Kind kind = Kind::Saw;
    std::string subject;
    std::string other;
    float amount = 0;
    Cause cause = Cause::Bump;
};

std::string_view nameOf(LogEvent::Kind kind);

/// "mira fled from ann".
std::string describeLogEvent(const LogEvent& logEvent);

/// Where one inhabitant was.
struct TrackPoint {
    Vec3 position{0};
    float heading = 0;
    float speed = 0;
    float feeling = 0; ///< Toward the first visitor.
    bool present = true;
};

/// Where those who are tracked were at one tick.
struct TrackSample {
    static constexpr Tick every = 6;
    /// The visitors go first, then those who may care about them, then the rest.
    static constexpr std::size_t maxTracked = 1000;

    Tick tick = 0;
    std::shared_ptr<const std::map<std::string, std::size_t>>
        indexById; ///< Indices into `points`, by id.
    std::vector<TrackPoint> points;
};

/// What a take looked like, for timelines, plots and ghosts. Both lists are in order of time.
struct EventLog {
    static constexpr std::size_t maxEvents = 500'000;

    std::vector<LogEvent> logEvents;
    std::vector<std::shared_ptr<const TrackSample>> samples;

    void append(const EventLog& later);
    /// Forgets all that came after a tick.
    void truncate(Tick tick);
    /// While it was there, and tracked.
    std::vector<std::pair<Tick, TrackPoint>> trackOf(const std::string& id) const;
};

/// With the header `time,event,id,other,amount,cause`.
std::string csvOf(std::span<const LogEvent> logEvents);

/// Which reactions to visitors they had in view, and who kept changing their mind, a line each.
std::vector<std::string> summaryOf(std::span<const LogEvent> logEvents);

} // namespace populace

#pragma once

#include "replay/counts.h"
#include "tick/frame.h"
#include "world/memory.h"

namespace populace {

/// Something that happened in a take. Inhabitants are named by id, since indices change with edits.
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
        Noticed,      ///< The visitor that it reacts to saw the reaction.
        Stuck,        ///< It had made no progress for 10 s, and waited for the other, if anyone.
        HeldBack,     ///< A source or a walkway had no room for its people.
        LimitReached, ///< It had `amount` people in the world, and could add no more.
    };

    Tick tick = 0;
    Kind kind = Kind::Saw;
    std::string subject;
    std::string other;
    float amount = 0;
    Cause cause = Cause::Bump;
    std::optional<Vec3> place;                 ///< Where its feet were when it was stuck.
    NewsSource source = NewsSource::FirstHand; ///< Of what changed its feeling.
};

std::string_view nameOf(LogEvent::Kind kind);

/// Describes an event, such as "mira fled from ann".
std::string describeLogEvent(const LogEvent& logEvent);

/// Where one inhabitant was.
struct TrackPoint {
    Vec3 position{0};
    float heading = 0;
    float speed = 0;
    float feeling = 0; ///< Toward the first visitor.
    bool present = true;
};

/// Where the tracked inhabitants were at one tick.
struct TrackSample {
    static constexpr Tick every = 6;
    /// The visitors go first, then those who may care about them, then the other residents.
    static constexpr std::size_t maxTracked = 1000;

    Tick tick = 0;
    std::shared_ptr<const std::map<std::string, std::size_t>> indexById; ///< Indices into `points`.
    std::vector<TrackPoint> points;
};

/// The events, sampled positions and counts of a take, for timelines, plots and ghosts. All are in
/// order of time.
struct EventLog {
    std::vector<LogEvent> logEvents;
    std::vector<std::shared_ptr<const TrackSample>> samples;
    Counts counts;
    /// Bounds the memory of a play that may never end. A replayed take has no limit.
    std::size_t maxEvents = 500'000;

    void append(const EventLog& later);
    /// Drops everything after a tick.
    void truncate(Tick tick);
    /// An inhabitant's samples, for the times when it was present and tracked.
    std::vector<std::pair<Tick, TrackPoint>> trackOf(const std::string& id) const;
};

/// With the header `time,event,id,other,amount,cause,x,y,z`.
std::string csvOf(std::span<const LogEvent> logEvents);

/// A summary, a line each: which reactions each visitor saw or missed, who kept changing their
/// mind, and who got stuck.
std::vector<std::string> summaryOf(std::span<const LogEvent> logEvents);

} // namespace populace

#pragma once

#include "core/result.h"
#include "replay/conditions.h"
#include "replay/event_log.h"
#include "replay/take.h"
#include "tick/frame.h"
#include "tick/inspection.h"

namespace populace {

// Messages from a client. A `Command` is also one: the host fills in the client's own visitor.

/// Asks for the roster, for events, and for a frame at every so many ticks.
struct Watch {
    Tick every = 1;
};

struct Pause {
    bool paused = true;
};

/// One tick, while it is paused.
struct StepOnce {};

/// The time scale: how many seconds pass in the world for each real one.
struct Pace {
    static constexpr float slowest = 1.F / 16;
    static constexpr float fastest = 16;

    float factor = 1;
};

struct AskWhy {
    std::string agent;
    std::string about;
};

/// Pauses a recorded world, and seeks to a tick. Until it is at the end again, it plays as it was
/// recorded, and takes no commands.
struct Seek {
    Tick tick = 0;
};

/// Drops whatever was recorded after the present tick, so that commands count again.
struct Resume {};

/// A `Steer` with the time on its sender's clock, so that client prediction can tell which inputs
/// the host has not applied yet. It expires unless it is renewed within a second.
struct TimedSteer {
    Steer steer;
    double seconds = 0;
};

/// An `InspectionQuery` asks for an `Inspection`.
using ToHost = std::variant<Command, TimedSteer, Watch, Pause, StepOnce, Pace, AskWhy,
                            InspectionQuery, Seek, Resume>;

// Messages from the host.

struct Refusal {
    Diagnostics reasons;
};

/// The profiles that the client does not have yet, or that have changed.
struct RosterUpdate {
    Inhabitant first = 0;
    Roster profiles;
};

/// Where the body is that the client steers: its avatar, an agent that it possesses, or nobody.
struct OwnFigure {
    Inhabitant visitor = nobody;
    Figure figure;
    double asOf = 0; ///< On the clock of the client's timed steers.
};

struct Chat {
    std::string speaker;
    std::string text;
};

struct Snapshot {
    std::shared_ptr<const Frame> frame;
    PhaseTimes times;
};

struct EventBatch {
    std::vector<Event> events;
};

struct WhyAnswer {
    Result<Explanation> explanation;

    // These are only for the author.
    std::string agent;
    std::string doing;      ///< The start of the explanation's text.
    std::string verdict;    ///< Empty if the agent is indifferent to the other.
    std::string reputation; ///< The part of the text on what it has seen, heard and told.
    std::vector<Condition> conditions;
};

/// For the author: replaces the recording from tick `from` on.
struct RecordingUpdate {
    Tick from = 0;
    std::vector<TickRecord> tickRecords;
    EventLog eventLog;
};

/// The world has paused itself, at the end of its recording or after a `Seek`.
struct Halted {};

/// The author changed or rewound the world, so every index may have changed. These are sent
/// together, since each is useless with the others' old indices.
struct Resync {
    std::shared_ptr<const Roster> roster;
    Snapshot snapshot;
    OwnFigure own;
    bool rewound = false;
};

using ToClient = std::variant<Refusal, RosterUpdate, OwnFigure, Snapshot, EventBatch, WhyAnswer,
                              Resync, Inspection, RecordingUpdate, Halted, Chat>;

} // namespace populace

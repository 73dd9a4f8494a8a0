#pragma once

#include "session/link.h"

#include <utility>

namespace populace {

/// What one participant knows of a running world.
class Client {
public:
    explicit Client(std::unique_ptr<ClientLink> link) : link_(std::move(link)) {}

    void send(ToHost message);
    /// Takes in what has arrived. Returns whether there was a new frame.
    bool poll();

    const Roster& roster() const { return roster_; }
    /// Its frame is null until the first has come.
    const Snapshot& snapshot() const { return snapshot_; }
    /// The client's own body. Its visitor is `nobody` until it has entered.
    const OwnFigure& own() const { return own_; }

    // An inhabitant index is valid only until either count goes up.
    unsigned revisions() const { return revisions_; }
    unsigned rewinds() const { return rewinds_; }
    /// Goes up whenever a profile comes or changes.
    unsigned rosterUpdates() const { return rosterUpdates_; }

    // An author's copy of the recording.
    const std::vector<TickRecord>& tickRecords() const { return tickRecords_; }
    const EventLog& eventLog() const { return eventLog_; }

    // Each of these returns what has arrived since it was last called.
    std::vector<Event> takeEvents() { return std::exchange(events_, {}); }
    std::vector<Chat> takeChat() { return std::exchange(chat_, {}); }
    Diagnostics takeRefusals() { return std::exchange(refusals_, {}); }
    std::optional<WhyAnswer> takeAnswer() { return std::exchange(answer_, {}); }
    std::optional<Inspection> takeInspection() { return std::exchange(inspection_, {}); }

    bool takeHalt() { return std::exchange(halted_, false); }

private:
    void handleMessage(RecordingUpdate recorded);
    void handleMessage(Resync revision);
    void handleMessage(RosterUpdate update);

    std::unique_ptr<ClientLink> link_;
    Roster roster_;
    Snapshot snapshot_;
    OwnFigure own_;
    std::vector<Event> events_;
    std::vector<Chat> chat_;
    Diagnostics refusals_;
    std::optional<WhyAnswer> answer_;
    std::optional<Inspection> inspection_;
    unsigned revisions_ = 0;
    unsigned rewinds_ = 0;
    unsigned rosterUpdates_ = 0;
    std::vector<TickRecord> tickRecords_;
    EventLog eventLog_;
    bool halted_ = false;
};

} // namespace populace

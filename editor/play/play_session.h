#pragma once

#include "play/client_loop.h"
#include "sim/id_index.h"

namespace populace {

struct ReplayedTake;

/// One visit to a world that is hosted in this process, on a thread of its own.
class PlaySession : public ClientLoop {
    Q_OBJECT

public:
    /// `blank` is a take with nothing recorded yet, and `state` is its initial state. With no
    /// `arrival`, the world runs without an avatar. The avatar's id is chosen here.
    PlaySession(Take blank, State state, const std::optional<Enter>& arrival,
                const Visit& scriptedVisit);
    /// Replays a take, starting paused at its marked tick.
    explicit PlaySession(ReplayedTake replayed);
    /// Stops the world, and gives what its agents remember.
    Memory finish();

    /// True once there is a frame, with the avatar in it if there is to be one.
    bool isRunning() const;
    /// The avatar or the possessed agent, or `nobody`.
    Inhabitant controlledInhabitant() const;
    Inhabitant find(const std::string& id) const;
    bool hasAvatar() const { return !take_.avatar.empty(); }
    bool isPossessing() const { return possessing_; }
    void possess(const std::string& agent);
    void releasePossessed();

    /// The figures and the time, interpolated between the last two frames.
    std::vector<Figure> figures() const;
    double seconds() const;

    bool paused() const { return paused_; }
    void setPaused(bool paused);
    /// Pauses, and then moves on by one tick.
    void step();
    float playbackSpeed() const { return playbackSpeed_; }
    void setPlaybackSpeed(float factor);
    /// All that has been recorded, marked at the present tick.
    Take take() const;
    const std::vector<Bookmark>& bookmarks() const { return take_.bookmarks; }
    void addBookmark(std::string text);
    Tick tick() const { return client().snapshot().frame ? client().snapshot().frame->tick : 0; }
    Tick length() const { return static_cast<Tick>(client().tickRecords().size()); }
    /// While rewound, the session replays the recording and accepts no commands.
    bool rewound() const { return rewound_; }
    /// Seeks to a tick and pauses there. If requests come faster than they can be served, only the
    /// last counts.
    void seek(Tick tick);
    /// The tick that is being sought, or else the current one.
    Tick seekTarget() const { return requestedTick_.value_or(tick()); }
    /// Discards the recording after the current tick, and continues live.
    void resume();

    /// Updating the running world can take longer than an edit, so send the next update only when
    /// the last is done.
    bool updatePending() const { return client().revisions() != revisionsSent_; }
    void updateProject(const Project& project);
    /// Sets the inspection query, which is sent at regular intervals.
    void setInspectionQuery(InspectionQuery sample);

    /// Queries Why for this agent at regular intervals. The query is about the avatar, or without
    /// one about the agent's focus. An empty id stops the queries.
    void follow(const std::string& agent);
    /// Makes the Why queries about this inhabitant instead. An empty id restores the default.
    void setWhyTarget(const std::string& other);
    /// The target of the last Why query, if it had one, and its answer.
    const std::string& whyTarget() const { return whyTarget_; }
    /// Null while there is none for the agent that is followed.
    const WhyAnswer* why() const { return why_ ? &*why_ : nullptr; }

Q_SIGNALS:
    /// The roster is new.
    void rosterChanged();
    void inspectionReceived(const populace::Inspection& inspection);
    void whyAnswered();
    /// Playback has paused, sought or resumed, or a bookmark was added.
    void playbackChanged();

private:
    void sendInput(const TimedSteer& input) override;
    bool applyUpdate(const Update& update) override;
    void handleEvent(const Event& event) override;
    /// Says whether the one whom the user has just bumped has anyone to tell.
    void reportGrudge(const Inspection& inspection);
    void updateRosterIndex(bool rosterReplaced);
    void finishSeek();
    void sendQueries();
    void takeControl(Inhabitant one);
    Inhabitant whyTargetFor(Inhabitant agent) const;
    float interpolationFactor() const;

    Take take_; ///< The client holds its recorded ticks.
    QElapsedTimer sinceFrame_;
    std::shared_ptr<const Frame> previous_;
    bool paused_ = false;
    float playbackSpeed_ = 1;
    bool possessing_ = false;
    bool arrived_ = false;
    bool rewound_ = false;
    std::optional<Tick> requestedTick_;
    std::optional<Tick> seekingTo_;
    /// It misses those who have taken a slot since it was made.
    IdIndex rosterIndex_;
    std::size_t rosterSeen_ = 0;
    unsigned revisionsSent_ = 0;
    InspectionQuery query_{.maxAgents = 0};
    std::string followed_;
    std::string chosenWhyTarget_;
    std::string whyTarget_;
    Tick askedAt_ = 0;
    std::optional<WhyAnswer> why_;
    Inhabitant bumped_ = nobody;    ///< Whom the user last bumped, until its feeling changes.
    Inhabitant resentful_ = nobody; ///< That one afterwards, until the user has been told.
};

} // namespace populace

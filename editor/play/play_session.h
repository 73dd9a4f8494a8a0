#pragma once

#include "play/avatar_controls.h"
#include "session/client.h"
#include "session/host_thread.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace populace {

/// One visit to a world that is hosted in this process, on a thread of its own.
class PlaySession : public QObject {
    Q_OBJECT

public:
    /// `state` is what `blank`, a take with no beats yet, begins with. With no `arrival`, the world
    /// runs without an avatar. Its id is chosen here.
    PlaySession(Take blank, State state, const std::optional<Enter>& arrival,
                const Visit& scriptedVisit);
    /// Paused at the take's mark.
    explicit PlaySession(ReplayedTake replayed);
    /// Stops the world, and gives what its agents remember.
    Memory finish();

    const Client& client() const { return client_; }
    AvatarControls& controls() { return controls_; }
    /// True once there is a frame, with the avatar in it if there is to be one.
    bool isRunning() const;
    /// The avatar or the possessed agent, or `nobody`.
    Inhabitant controlledInhabitant() const;
    Inhabitant find(const std::string& id) const;
    bool hasAvatar() const { return !take_.avatar.empty(); }
    bool isPossessing() const { return possessing_; }
    void possess(const std::string& agent);
    void releasePossessed();

    /// The figures and the time between the last two frames, as of now.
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
    Tick tick() const { return client_.snapshot().frame ? client_.snapshot().frame->tick : 0; }
    Tick length() const { return static_cast<Tick>(client_.tickRecords().size()); }
    /// While it is, it plays as it was recorded, and takes no commands.
    bool rewound() const { return rewound_; }
    /// Pauses there. Of several that come faster than it can wind, only the last counts.
    void seek(Tick tick);
    /// Where it is, or is being wound to.
    Tick seekTarget() const { return requestedTick_.value_or(tick()); }
    /// Forgets what came after the present tick, and plays on.
    void resume();

    void send(const Command& command) { client_.send(command); }
    /// A revision can take longer than an edit, so send the next only when the last is done.
    bool updatePending() const { return client_.revisions() != revisionsSent_; }
    void updateProject(const Project& project);
    /// Keeps asking for a survey of these.
    void setInspectionQuery(InspectionQuery sample);

    /// Keeps asking why this agent does what it does: about the avatar, or without one about its
    /// focus or its nearest neighbour. An empty id stops that.
    void follow(const std::string& agent);
    /// Has it ask about this one instead. An empty id goes back to the usual.
    void setWhyTarget(const std::string& other);
    /// Whom it last asked about, and what it was told.
    const std::string& whyTarget() const { return whyTarget_; }
    const QString& why() const { return why_; }
    const std::vector<Condition>& conditions() const { return conditions_; }

Q_SIGNALS:
    /// It is time for a new picture.
    void frameAdvanced();
    /// The roster is new.
    void rosterChanged();
    void inspectionReceived(const populace::Inspection& inspection);
    void whyAnswered();
    /// It has been paused, wound or let run.
    void playbackChanged();
    void messagePosted(const QString& message);
    /// A bump has changed its velocity by this much.
    void shoved(populace::Inhabitant one, populace::Vec2 push);

private:
    void begin(Host host, std::unique_ptr<HostLink> link, const Visit& scriptedVisit);
    void pollHost();
    void updateRosterIndex(bool rosterReplaced);
    void finishSeek();
    void sendQueries();
    void takeControl(Inhabitant one);
    Inhabitant whyTargetFor(Inhabitant agent) const;
    void reportEvents();
    float interpolationFactor() const;

    Take take_; ///< Its beats are the client's.
    LinkPair connection_ = connectInMemory();
    Client client_{std::move(connection_.clientEnd)};
    AvatarControls controls_{0};
    std::optional<HostThread> host_;
    QTimer timer_;
    QElapsedTimer sincePoll_;
    QElapsedTimer sinceFrame_;
    std::shared_ptr<const Frame> previous_;
    bool paused_ = false;
    float playbackSpeed_ = 1;
    bool possessing_ = false;
    bool arrived_ = false;
    bool rewound_ = false;
    std::optional<Tick> requestedTick_;
    std::optional<Tick> seekingTo_;
    std::size_t sortedCount_ = 0; ///< So many of the roster are in the order of their ids.
    std::size_t rosterSeen_ = 0;
    unsigned revisionsSent_ = 0;
    InspectionQuery sample_{.maxAgents = 0};
    std::string followed_;
    std::string chosenWhyTarget_;
    std::string whyTarget_;
    std::vector<Condition> conditions_;
    Tick askedAt_ = 0;
    QString why_;
};

} // namespace populace

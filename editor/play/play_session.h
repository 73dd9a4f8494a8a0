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
    /// With no `arrival`, the world runs without an avatar. Its id is chosen here.
    PlaySession(State state, std::optional<Enter> arrival);
    /// Stops the world, and gives what its agents remember.
    Memory finish();

    const Client& client() const { return client_; }
    AvatarControls& controls() { return controls_; }
    /// True once there is a frame, with the avatar in it if there is to be one.
    bool underWay() const;
    /// The avatar or the possessed agent, or `nobody`.
    Inhabitant steered() const;
    Inhabitant find(const std::string& id) const;
    bool hasAvatar() const { return !avatar_.empty(); }
    bool possesses() const { return possesses_; }
    void possess(const std::string& agent);
    void letGo();

    /// The figures and the time between the last two frames, as of now.
    std::vector<Figure> figures() const;
    double seconds() const;

    bool paused() const { return paused_; }
    void setPaused(bool paused);
    /// Pauses, and then moves on by one tick.
    void step();
    float pace() const { return pace_; }
    void setPace(float factor);
    void send(const Command& command) { client_.send(command); }
    /// A revision can take longer than an edit, so send the next only when the last is done.
    bool revising() const { return client_.revisions() != revisionsSent_; }
    void revise(const Project& project);
    /// Keeps asking for a survey of these.
    void setSample(Sample sample);

    /// Keeps asking why this agent does what it does: about the avatar, or without one about its
    /// focus or its nearest neighbour. An empty id stops that.
    void follow(const std::string& agent);
    const QString& why() const { return why_; }

Q_SIGNALS:
    /// It is time for a new picture.
    void advanced();
    /// The roster is new.
    void revised();
    void surveyed(const populace::Survey& survey);
    void remarked(const QString& message);
    /// A bump has changed its velocity by this much.
    void shoved(populace::Inhabitant one, populace::Vec2 push);

private:
    PlaySession(State& state, std::optional<Enter>& arrival, Connection connection);
    void exchange();
    void ask();
    void takeHelm(Inhabitant one);
    Inhabitant concernOf(Inhabitant agent) const;
    void reportEvents();
    float blend() const;

    std::string avatar_; ///< Empty without one.
    Client client_;
    AvatarControls controls_;
    HostThread host_;
    QTimer timer_;
    QElapsedTimer sinceExchange_;
    QElapsedTimer sinceFrame_;
    std::shared_ptr<const Frame> previous_;
    bool paused_ = false;
    float pace_ = 1;
    bool possesses_ = false;
    unsigned revisionsSent_ = 0;
    Sample sample_{.most = 0};
    std::string followed_;
    Tick askedAt_ = 0;
    QString why_;
};

} // namespace populace

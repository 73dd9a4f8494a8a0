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
    explicit PlaySession(State state);

    const Client& client() const { return client_; }
    AvatarControls& controls() { return controls_; }
    /// True once the avatar has entered and a frame shows it.
    bool underWay() const;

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
    void reshape(const Project& project);

    /// Keeps asking why this agent does what it does about the avatar. An empty id stops that.
    void follow(const std::string& agent);
    const QString& why() const { return why_; }

Q_SIGNALS:
    /// It is time for a new picture.
    void advanced();
    void remarked(const QString& message);
    /// A bump has changed its velocity by this much.
    void shoved(populace::Inhabitant one, populace::Vec2 push);

private:
    PlaySession(State state, Connection connection);

    void exchange();
    void reportEvents();
    float blend() const;

    Client client_;
    AvatarControls controls_;
    HostThread host_;
    QTimer timer_;
    QElapsedTimer sinceExchange_;
    QElapsedTimer sinceFrame_;
    std::shared_ptr<const Frame> previous_;
    bool paused_ = false;
    float pace_ = 1;
    std::string followed_;
    Tick askedAt_ = 0;
    QString why_;
};

} // namespace populace

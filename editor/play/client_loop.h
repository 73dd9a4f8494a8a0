#pragma once

#include "play/avatar_controls.h"
#include "session/client.h"
#include "world/visit.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace populace {

class Host;
class HostThread;

/// The client loop of both the editor's Play and the player. Many times a second it sends the
/// input, takes in what the host has sent, and reports events. The host is on a thread of this
/// process or on a server.
class ClientLoop : public QObject {
    Q_OBJECT

public:
    ~ClientLoop() override;

    const Client& client() const { return client_; }
    AvatarControls& controls() { return controls_; }
    void send(ToHost message) { client_.send(std::move(message)); }

Q_SIGNALS:
    /// It is time to draw a new frame.
    void frameAdvanced();
    void messagePosted(const QString& message);
    void chatReceived(const QString& speaker, const QString& text);
    /// A bump has changed an inhabitant's velocity by `push`.
    void shoved(populace::Inhabitant one, populace::Vec2 push);

protected:
    /// What one turn of the loop received.
    struct Update {
        double elapsed = 0; ///< Seconds since the last turn.
        bool newFrame = false;
        bool rosterReplaced = false; ///< By an edit or a rewind, so indices may have changed.
        std::size_t earlierRosterSize = 0;
        std::shared_ptr<const Frame> earlierFrame;
    };

    /// The loop runs from the next pass of Qt's event loop.
    ClientLoop();

    // Call exactly one of these two.
    void startLocalHost(Host host, const Visit& scriptedVisit = {});
    std::unique_ptr<HostLink> takeHostLink() { return std::move(links_.hostEnd); }

    /// Also stops the loop.
    const Host& stopLocalHost();

    Client& mutableClient() { return client_; }
    /// Seconds since the loop began.
    double now() const { return static_cast<double>(clock_.nsecsElapsed()) * 1e-9; }

private:
    virtual void sendInput(const TimedSteer& input) = 0;
    /// Returns whether there is anything new to draw.
    virtual bool applyUpdate(const Update& update) = 0;
    virtual void handleEvent(const Event& /*event*/) {}

    void poll();
    void reportEvents();

    LinkPair links_ = connectInMemory();
    Client client_{std::move(links_.clientEnd)};
    AvatarControls controls_{0};
    std::unique_ptr<HostThread> host_;
    QTimer timer_;
    QElapsedTimer clock_;
    double lastPoll_ = 0;
};

} // namespace populace

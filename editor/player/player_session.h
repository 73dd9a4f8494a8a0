#pragma once

#include "display/display_state.h"
#include "play/avatar_controls.h"
#include "player/network_thread.h"
#include "session/client.h"
#include "session/client_prediction.h"
#include "session/host_thread.h"
#include "session/interpolation_buffer.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace populace {

/// A visitor's chosen name and appearance.
struct AvatarChoice {
    Appearance appearance;
    std::shared_ptr<const Asset> avatar; ///< Set only for an imported avatar.
};

/// One visit by a player, to a world in this process or on a server.
class PlayerSession : public QObject {
    Q_OBJECT
public:
    PlayerSession(const net::SharedLoadedWorld& local, const AvatarChoice& avatarChoice);
    PlayerSession(const net::ConnectOptions& connectOptions, const std::filesystem::path& library,
                  const Plugins& plugins, const AvatarChoice& avatarChoice);

    const net::VisitStatus& status() const { return status_; }
    /// Whether it has a world, with its avatar in it. Until then, nothing below works except
    /// `send`.
    bool isRunning() const { return project_ && own_ != nobody; }

    /// Its assets include every avatar that has been received.
    const Project& project() const { return *project_; }
    /// The state at tick 0.
    const State& state() const { return premises_->state; }
    /// Includes the placed blocks, and the doors in their current state.
    const Scenery& scenery() const { return *scenery_; }
    const Roster& roster() const { return client_.roster(); }
    Inhabitant own() const { return own_; }
    /// The current display state. It is valid until the next `frameAdvanced`.
    DisplayState displayState() const;

    AvatarControls& controls() { return controls_; }
    void send(const Command& command) { client_.send(command); }
    void setAvatar(const AvatarChoice& avatarChoice);

Q_SIGNALS:
    /// It is time to draw a new frame.
    void frameAdvanced();
    /// The project is new, or has another avatar.
    void projectChanged(bool scenery);
    /// A visitor has joined, left or changed.
    void visitorsChanged();
    /// Inhabitants' indices have changed.
    void rosterReset();
    void chatReceived(const QString& speaker, const QString& text);
    void messagePosted(const QString& message);
    void shoved(populace::Inhabitant one, populace::Vec2 push);

private:
    void begin(const AvatarChoice& avatarChoice, Tick every, const std::string& id);
    void pollHost();
    void pollStatus();
    void receiveFrames();
    void updateScenery();
    void updateFigures();
    void emitEvents();
    double now() const { return static_cast<double>(clock_.nsecsElapsed()) * 1e-9; }

    LinkPair connection_ = connectInMemory();
    Client client_{std::move(connection_.clientEnd)};
    std::optional<HostThread> host_;
    std::optional<NetworkThread> networkThread_;
    QTimer timer_;
    QElapsedTimer clock_;
    double lastPollTime_ = 0;

    net::VisitStatus status_{net::VisitStatus::Stage::Visiting};
    net::SharedLoadedWorld premises_;
    Assets ownAvatars_;
    Assets avatars_;
    std::optional<Project> project_;
    std::shared_ptr<const Scenery> scenery_;
    Blocks blocks_;
    std::vector<std::string> openDoors_;

    AvatarControls controls_{0};
    ClientPrediction prediction_;
    InterpolationBuffer interpolation_;
    std::vector<Figure> figures_;
    Inhabitant own_ = nobody;
    bool arrived_ = false;
    unsigned revisions_ = 0;
    std::pair<unsigned, std::vector<Inhabitant>> presentVisitors_;
};

} // namespace populace

#pragma once

#include "display/display_state.h"
#include "play/client_loop.h"
#include "player/network_thread.h"
#include "session/client_prediction.h"
#include "session/interpolation_buffer.h"

namespace populace {

/// A visitor's chosen name and appearance.
struct AvatarChoice {
    Appearance appearance;
    std::shared_ptr<const Asset> avatar; ///< Set only for an imported avatar.
};

/// One visit by a player, to a world in this process or on a server.
class PlayerSession : public ClientLoop {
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
    const State& state() const { return *world_->state; }
    /// Includes the placed blocks, and the doors in their current state.
    const Scenery& scenery() const { return *scenery_; }
    const Roster& roster() const { return client().roster(); }
    Inhabitant own() const { return own_; }
    /// The current display state. It is valid until the next `frameAdvanced`.
    DisplayState displayState() const;

    void setAvatar(const AvatarChoice& avatarChoice);

Q_SIGNALS:
    /// The project is new, or has another avatar.
    void projectChanged(bool scenery);
    /// A visitor has joined, left or changed.
    void visitorsChanged();
    /// Inhabitants' indices have changed.
    void rosterReset();

private:
    void begin(const AvatarChoice& avatarChoice, Tick every, const std::string& id);
    void sendInput(const TimedSteer& input) override;
    bool applyUpdate(const Update& update) override;
    void pollStatus();
    void receiveFrames(const Update& update);
    void updateScenery();
    void updateFigures();

    std::optional<NetworkThread> networkThread_;

    net::VisitStatus status_{net::VisitStatus::Stage::Visiting};
    net::SharedLoadedWorld world_;
    Assets ownAvatars_;
    Assets avatars_;
    std::optional<Project> project_;
    std::shared_ptr<const Scenery> scenery_;
    Blocks blocks_;
    std::vector<std::string> openDoors_;

    ClientPrediction prediction_;
    InterpolationBuffer interpolation_;
    std::vector<Figure> figures_;
    Inhabitant own_ = nobody;
    bool arrived_ = false;
    std::pair<unsigned, std::vector<Inhabitant>> presentVisitors_;
};

} // namespace populace

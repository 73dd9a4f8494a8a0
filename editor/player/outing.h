#pragma once

#include "play/avatar_controls.h"
#include "player/passage.h"
#include "session/client.h"
#include "session/foresight.h"
#include "session/host_thread.h"
#include "session/playout.h"
#include "staging/showing.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace populace {

/// What a visitor chooses to look like.
struct Attire {
    Guise guise;
    std::shared_ptr<const Asset> avatar; ///< The one that it wears, if that is its own.
};

/// One visit by a player, to a world in this process or on a server.
class Outing : public QObject {
    Q_OBJECT
public:
    Outing(const net::SharedPremises& local, const Attire& attire);
    Outing(const net::Journey& journey, const std::filesystem::path& library,
           const Plugins& plugins, const Attire& attire);

    const net::Standing& standing() const { return standing_; }
    /// Whether it has a world, and its avatar is in it. Nothing below but `send` works before.
    bool underWay() const { return project_ && own_ != nobody; }

    /// With every avatar that has come among its assets.
    const Project& project() const { return *project_; }
    /// As at tick 0.
    const State& state() const { return premises_->state; }
    /// With the blocks, and with the doors as they stand.
    const Scenery& scenery() const { return *scenery_; }
    const Roster& roster() const { return client_.roster(); }
    Inhabitant own() const { return own_; }
    /// As of now. It lasts until the next `advanced`.
    Showing showing() const;

    AvatarControls& controls() { return controls_; }
    void send(const Command& command) { client_.send(command); }
    void dress(const Attire& attire);

Q_SIGNALS:
    /// It is time for a new picture.
    void advanced();
    /// The project is new, or has another avatar.
    void refurnished(bool scenery);
    /// Someone has come, gone or changed.
    void regrouped();
    /// Indices have changed.
    void recast();
    void said(const QString& speaker, const QString& text);
    void remarked(const QString& message);
    void shoved(populace::Inhabitant one, populace::Vec2 push);

private:
    void begin(const Attire& attire, Tick every, const std::string& id);
    void exchange();
    void takeNews();
    void takeFrames();
    void followScenery();
    void placeFigures();
    void report();
    double now() const { return static_cast<double>(clock_.nsecsElapsed()) * 1e-9; }

    Connection connection_ = connectInMemory();
    Client client_{std::move(connection_.clientEnd)};
    std::optional<HostThread> host_;
    std::optional<Passage> passage_;
    QTimer timer_;
    QElapsedTimer clock_;
    double exchangedAt_ = 0;

    net::Standing standing_{net::Standing::Stage::Visiting};
    net::SharedPremises premises_;
    Assets ownAvatars_;
    Assets avatars_;
    std::optional<Project> project_;
    std::shared_ptr<const Scenery> scenery_;
    Blocks blocks_;
    std::vector<std::string> openDoors_;

    AvatarControls controls_{0};
    Foresight foresight_;
    Playout playout_;
    std::vector<Figure> figures_;
    Inhabitant own_ = nobody;
    bool arrived_ = false;
    unsigned revisions_ = 0;
    std::pair<unsigned, std::vector<Inhabitant>> company_;
};

} // namespace populace

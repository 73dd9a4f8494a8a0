#include "player/player_session.h"

#include "retarget/character.h"
#include "session/host.h"
#include "sim/visitors/building.h"

namespace populace {
namespace {

Project withAvatars(Project project, const Assets& avatars) {
    for (const auto& [wears, asset] : avatars) {
        Record record;
        record.set(idKey, wears);
        const Kind kind =
            !asset->skin.empty() && asCharacter(*asset) ? Kind::Character : Kind::Model;
        project.world.exchange(project.world.unusedHandle(kind),
                               std::make_shared<const Record>(std::move(record)));
        project.assets[wears] = asset;
    }
    return project;
}

std::vector<std::string> openDoorsIn(const Frame& frame, const Minds& minds) {
    std::vector<std::string> open;
    for (const PropPose& pose : frame.props) {
        const std::int32_t thing = minds.findProp(pose.id);
        if (thing != noProp && minds.prop(thing).use == PropUse::Door &&
            std::abs(wrapped(pose.heading - minds.prop(thing).heading)) > pi / 4) {
            open.push_back(pose.id);
        }
    }
    return open;
}

} // namespace

PlayerSession::PlayerSession(const net::SharedLoadedWorld& local, const AvatarChoice& avatarChoice)
    : world_(local) {
    std::string id = avatarChoice.appearance.name;
    while (local->state->find(id) != nobody) {
        id += '\'';
    }
    begin(avatarChoice, 1, id);
    startLocalHost(Host(Simulation(*local->state)));
}

PlayerSession::PlayerSession(const net::ConnectOptions& connectOptions,
                             const std::filesystem::path& library, const Plugins& plugins,
                             const AvatarChoice& avatarChoice)
    : status_{} {
    begin(avatarChoice, net::snapshotEvery, avatarChoice.appearance.name);
    networkThread_.emplace(connectOptions, library, plugins, takeHostLink());
}

void PlayerSession::begin(const AvatarChoice& avatarChoice, Tick every, const std::string& id) {
    send(Watch{every});
    send(Enter{id});
    setAvatar(avatarChoice);
}

void PlayerSession::setAvatar(const AvatarChoice& avatarChoice) {
    if (avatarChoice.avatar) {
        ownAvatars_[avatarChoice.appearance.wears] = avatarChoice.avatar;
    }
    send(SetAppearance{.appearance = avatarChoice.appearance});
}

void PlayerSession::sendInput(const TimedSteer& input) {
    if (isRunning()) {
        prediction_.addInput(input);
        send(input);
    }
}

bool PlayerSession::applyUpdate(const Update& update) {
    interpolation_.advance(update.elapsed);
    receiveFrames(update);
    pollStatus();
    if (project_ && !interpolation_.empty()) {
        updateScenery();
        updateFigures();
    }
    return true;
}

void PlayerSession::receiveFrames(const Update& update) {
    if (update.rosterReplaced) {
        // If the roster's size is unchanged, the indices most likely are too, so interpolation can
        // continue.
        if (update.earlierRosterSize != client().roster().size()) {
            interpolation_ = {};
            own_ = nobody;
            Q_EMIT rosterReset();
        }
        presentVisitors_ = {};
    }
    if (update.newFrame) {
        interpolation_.add(client().snapshot().frame);
    }
}

void PlayerSession::pollStatus() {
    NetworkThread::SharedState latest = networkThread_
                                            ? networkThread_->sharedState()
                                            : NetworkThread::SharedState{status_, world_};
    status_ = std::move(latest.status);
    latest.avatars.insert(ownAvatars_.begin(), ownAvatars_.end());
    const bool rebuilt = latest.world && (!project_ || latest.world != world_);
    if (rebuilt || (project_ && latest.avatars != avatars_)) {
        world_ = std::move(latest.world);
        avatars_ = std::move(latest.avatars);
        project_ = withAvatars(world_->project, avatars_);
        scenery_.reset();
        updateScenery();
        Q_EMIT projectChanged(rebuilt);
    }
}

void PlayerSession::updateScenery() {
    const Frame none;
    const Frame& frame = interpolation_.empty() ? none : interpolation_.frame();
    std::vector<std::string> open = openDoorsIn(frame, state().minds);
    if (!scenery_ || blocks_ != frame.blocks || openDoors_ != open) {
        blocks_ = frame.blocks;
        openDoors_ = std::move(open);
        scenery_ = withBlocks(
            std::make_shared<const Scenery>(state().minds.closedScenery->without(openDoors_)),
            blocks_);
    }
}

void PlayerSession::updateFigures() {
    constexpr float near = 8;
    figures_ = interpolation_.figures();
    figures_.resize(roster().size(), {.mode = Mode::Absent});
    const OwnFigure& own = client().own();
    own_ = own.visitor < figures_.size() ? own.visitor : nobody;
    std::vector<BodyCylinder> bodies;
    std::vector<Inhabitant> visitors;
    for (Inhabitant one = 0; one < figures_.size(); ++one) {
        const Figure& figure = figures_[one];
        if (one != own_ && figure.mode != Mode::Absent &&
            lengthSquared(figure.position - own.figure.position) < square(near)) {
            bodies.push_back({figure.position, roster()[one].body.radius});
        }
        if (figure.mode == Mode::Visitor) {
            visitors.push_back(one);
        }
    }
    if (own_ != nobody) {
        const Figure predicted = prediction_.figureAt(now(), own, {*scenery_, bodies});
        Figure& shown = figures_[own_];
        shown.position = predicted.position;
        shown.velocity = predicted.velocity;
        shown.heading = predicted.heading;
        if (own.figure.mode == Mode::Visitor && !std::exchange(arrived_, true)) {
            controls().setHeading(own.figure.heading);
        }
        own_ = arrived_ ? own_ : nobody;
    }
    std::pair presentVisitors(client().rosterUpdates(), std::move(visitors));
    if (isRunning() && presentVisitors != presentVisitors_) {
        presentVisitors_ = std::move(presentVisitors);
        Q_EMIT visitorsChanged();
    }
}

DisplayState PlayerSession::displayState() const {
    const Frame& frame = interpolation_.frame();
    return {.roster = roster(),
            .figures = figures_,
            .seconds = interpolation_.seconds(),
            .floor = [scenery = scenery_](const Vec3& point) { return scenery->floorNear(point); },
            .activities = frame.activities,
            .props = frame.props,
            .dynamics = &frame.dynamics,
            .blocks = frame.blocks};
}

} // namespace populace

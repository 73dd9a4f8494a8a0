#include "player/outing.h"

#include "retarget/character.h"
#include "sim/visitors/building.h"

namespace populace {
namespace {

constexpr std::chrono::milliseconds pictureInterval(15);

Project withAvatars(Project project, const Assets& avatars) {
    for (const auto& [wears, asset] : avatars) {
        Record record;
        record.set(idKey, wears);
        const Kind kind =
            !asset->skin.empty() && asCharacter(*asset) ? Kind::Character : Kind::Model;
        project.world.exchange(project.world.freshHandle(kind),
                               std::make_shared<const Record>(std::move(record)));
        project.assets[wears] = asset;
    }
    return project;
}

std::vector<std::string> openDoorsIn(const Frame& frame, const Minds& minds) {
    std::vector<std::string> open;
    for (const PropPose& pose : frame.props) {
        const std::int32_t thing = minds.thingNamed(pose.id);
        if (thing != noThing && minds.fixture(thing).use == PropUse::Door &&
            std::abs(wrapped(pose.heading - minds.fixture(thing).heading)) > pi / 4) {
            open.push_back(pose.id);
        }
    }
    return open;
}

} // namespace

Outing::Outing(const net::SharedPremises& local, const Attire& attire) : premises_(local) {
    std::string id = attire.guise.name;
    while (local->state.find(id) != nobody) {
        id += '\'';
    }
    begin(attire, 1, id);
    host_.emplace(Host(Simulation(local->state)), std::move(connection_.hostEnd));
}

Outing::Outing(const net::Journey& journey, const std::filesystem::path& library,
               const Plugins& plugins, const Attire& attire)
    : standing_{} {
    begin(attire, net::snapshotEvery, attire.guise.name);
    passage_.emplace(journey, library, plugins, std::move(connection_.hostEnd));
}

void Outing::begin(const Attire& attire, Tick every, const std::string& id) {
    client_.send(Watch{every});
    client_.send(Enter{id});
    dress(attire);
    connect(&timer_, &QTimer::timeout, this, &Outing::exchange);
    timer_.start(pictureInterval);
    clock_.start();
}

void Outing::dress(const Attire& attire) {
    if (attire.avatar) {
        ownAvatars_[attire.guise.wears] = attire.avatar;
    }
    client_.send(Dress{.guise = attire.guise});
}

void Outing::exchange() {
    const double time = now();
    const double passed = time - std::exchange(exchangedAt_, time);
    controls_.advance(static_cast<float>(std::min(passed, 0.2)));
    if (underWay()) {
        const TimedSteer steer{controls_.steering(), time};
        foresight_.note(steer);
        client_.send(steer);
    }
    playout_.advance(passed);
    takeFrames();
    takeNews();
    if (project_ && !playout_.empty()) {
        followScenery();
        placeFigures();
    }
    report();
    Q_EMIT advanced();
}

void Outing::takeFrames() {
    const std::size_t before = client_.roster().size();
    const bool fresh = client_.poll();
    if (std::exchange(revisions_, client_.revisions()) != revisions_) {
        // With as many as before, the indices have most likely stayed, and the picture may go on.
        if (before != client_.roster().size()) {
            playout_ = {};
            own_ = nobody;
            Q_EMIT recast();
        }
        company_ = {};
    }
    if (fresh) {
        playout_.add(client_.snapshot().frame);
    }
}

void Outing::takeNews() {
    Passage::News news = passage_ ? passage_->news() : Passage::News{standing_, premises_};
    standing_ = std::move(news.standing);
    news.avatars.insert(ownAvatars_.begin(), ownAvatars_.end());
    const bool rebuilt = news.premises && (!project_ || news.premises != premises_);
    if (rebuilt || (project_ && news.avatars != avatars_)) {
        premises_ = std::move(news.premises);
        avatars_ = std::move(news.avatars);
        project_ = withAvatars(premises_->project, avatars_);
        scenery_.reset();
        followScenery();
        Q_EMIT refurnished(rebuilt);
    }
}

void Outing::followScenery() {
    const Frame none;
    const Frame& frame = playout_.empty() ? none : playout_.frame();
    std::vector<std::string> open = openDoorsIn(frame, state().minds);
    if (!scenery_ || blocks_ != frame.blocks || openDoors_ != open) {
        blocks_ = frame.blocks;
        openDoors_ = std::move(open);
        scenery_ = withBlocks(
            std::make_shared<const Scenery>(state().minds.shut->without(openDoors_)), blocks_);
    }
}

void Outing::placeFigures() {
    constexpr float near = 8;
    figures_ = playout_.figures();
    figures_.resize(roster().size(), {.mode = Mode::Absent});
    const OwnFigure& own = client_.own();
    own_ = own.visitor < figures_.size() ? own.visitor : nobody;
    std::vector<Upright> bodies;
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
        const Figure foreseen = foresight_.figureAt(now(), own, {*scenery_, bodies});
        Figure& shown = figures_[own_];
        shown.position = foreseen.position;
        shown.velocity = foreseen.velocity;
        shown.heading = foreseen.heading;
        if (own.figure.mode == Mode::Visitor && !std::exchange(arrived_, true)) {
            controls_.face(own.figure.heading);
        }
        own_ = arrived_ ? own_ : nobody;
    }
    std::pair company(client_.arrivals(), std::move(visitors));
    if (underWay() && company != company_) {
        company_ = std::move(company);
        Q_EMIT regrouped();
    }
}

Showing Outing::showing() const {
    const Frame& frame = playout_.frame();
    return {
        .roster = roster(),
        .figures = figures_,
        .seconds = playout_.seconds(),
        .floor = [scenery = scenery_](Vec2 point) { return scenery->terrain().heightAt(point); },
        .conducts = frame.conducts,
        .props = frame.props,
        .dynamics = &frame.dynamics,
        .blocks = frame.blocks};
}

void Outing::report() {
    for (const Diagnostic& refusal : client_.takeRefusals()) {
        Q_EMIT remarked(QString::fromStdString(refusal.message));
    }
    for (const auto& [speaker, text] : client_.takeChat()) {
        Q_EMIT said(QString::fromStdString(speaker), QString::fromStdString(text));
    }
    for (const Event& event : client_.takeEvents()) {
        if (event.kind == Event::Kind::Bump &&
            std::max(event.subject, event.other) < figures_.size()) {
            const Vec3 way = figures_[event.other].position - figures_[event.subject].position;
            Q_EMIT shoved(event.other, unitOr(onGround(way), Vec2(0)) *
                                           std::clamp(event.amount, 0.F, 2 * visitorTopSpeed));
        }
    }
}

} // namespace populace

#include "play/play_session.h"

namespace populace {
namespace {

constexpr std::chrono::milliseconds pictureInterval(15);
constexpr Tick askEvery = 6;

Host hostFor(State state, std::unique_ptr<HostLink> link) {
    Host host{Simulation(std::move(state))};
    host.admit(std::move(link), Rights::Author);
    return host;
}

std::string freeVisitorId(const State& state) {
    std::string id = "visitor";
    while (state.find(id) != nobody) {
        id += '\'';
    }
    return id;
}

float mixAngles(float from, float to, float share) {
    return from + wrapped(to - from) * share;
}

} // namespace

PlaySession::PlaySession(State state, std::optional<Enter> arrival)
    : PlaySession(state, arrival, connectInMemory()) {}

PlaySession::PlaySession(State& state, std::optional<Enter>& arrival, Connection connection)
    : avatar_(arrival ? freeVisitorId(state) : ""), client_([&] {
          Client client(std::move(connection.clientEnd));
          if (arrival) {
              client.send(Enter{avatar_, arrival->at});
          }
          client.send(Watch{});
          return client;
      }()),
      controls_(arrival && arrival->at ? arrival->at->heading
                                       : radians(state.settings.entry.heading)),
      host_(hostFor(std::move(state), std::move(connection.hostEnd))) {
    connect(&timer_, &QTimer::timeout, this, &PlaySession::exchange);
    timer_.start(pictureInterval);
    sinceExchange_.start();
}

Memory PlaySession::finish() {
    timer_.stop();
    return memoryOf(host_.stop().simulation().state());
}

bool PlaySession::underWay() const {
    return client_.snapshot().frame && (!hasAvatar() || steered() != nobody);
}

Inhabitant PlaySession::steered() const {
    const auto& frame = client_.snapshot().frame;
    return frame && client_.own().visitor < frame->figures.size() ? client_.own().visitor : nobody;
}

Inhabitant PlaySession::find(const std::string& id) const {
    const Roster& roster = client_.roster();
    const auto agents = roster.end() - (hasAvatar() && !roster.empty() ? 1 : 0);
    const auto found = id == avatar_
                           ? agents
                           : std::ranges::lower_bound(roster.begin(), agents, id, {}, &Profile::id);
    return underWay() && found != roster.end() && found->id == id
               ? static_cast<Inhabitant>(found - roster.begin())
               : nobody;
}

/// The body that is left stands still, and the view starts as the new one faces.
void PlaySession::takeHelm(Inhabitant one) {
    if (steered() != nobody) {
        client_.send(Steer{.heading = controls_.steering().heading});
    }
    controls_ = AvatarControls(one == nobody ? 0 : client_.snapshot().frame->figures[one].heading);
}

void PlaySession::possess(const std::string& agent) {
    if (const Inhabitant one = find(agent); one != nobody) {
        takeHelm(one);
        client_.send(Possess{agent});
        possesses_ = true;
    }
}

void PlaySession::letGo() {
    if (std::exchange(possesses_, false)) {
        takeHelm(find(avatar_));
        client_.send(LetGo{});
    }
}

float PlaySession::blend() const {
    const auto ticks = static_cast<float>(client_.snapshot().frame->tick - previous_->tick);
    // After a slow picture, the newest frame is already overdue.
    return ticks != 1 || paused_ ? 1
                                 : std::min(static_cast<float>(sinceFrame_.nsecsElapsed()) * 1e-9F *
                                                pace_ / tickSeconds,
                                            1.F);
}

std::vector<Figure> PlaySession::figures() const {
    std::vector<Figure> figures = client_.snapshot().frame->figures;
    const float share = blend();
    for (std::size_t i = 0; share < 1 && i < previous_->figures.size(); ++i) {
        const Figure& before = previous_->figures[i];
        figures[i].position = glm::mix(before.position, figures[i].position, share);
        figures[i].heading = mixAngles(before.heading, figures[i].heading, share);
        figures[i].gaze = glm::mix(before.gaze, figures[i].gaze, share);
    }
    return figures;
}

double PlaySession::seconds() const {
    return glm::mix(secondsAt(previous_->tick), secondsAt(client_.snapshot().frame->tick), blend());
}

void PlaySession::setPaused(bool paused) {
    paused_ = paused;
    client_.send(Pause{paused});
    ask();
}

void PlaySession::step() {
    setPaused(true);
    client_.send(StepOnce{});
}

void PlaySession::setPace(float factor) {
    pace_ = factor;
    client_.send(Pace{factor});
}

void PlaySession::revise(const Project& project) {
    ++revisionsSent_;
    client_.send(Revise{std::make_shared<const Project>(project)});
}

void PlaySession::setSample(Sample sample) {
    sample_ = std::move(sample);
    if (paused_) {
        ask();
    }
}

void PlaySession::follow(const std::string& agent) {
    if (followed_ != agent) {
        followed_ = agent;
        why_.clear();
    }
    ask();
}

Inhabitant PlaySession::concernOf(Inhabitant agent) const {
    const std::vector<Figure>& figures = client_.snapshot().frame->figures;
    if (hasAvatar() || figures[agent].focus != nobody) {
        return hasAvatar() ? find(avatar_) : figures[agent].focus;
    }
    const auto nearest = std::ranges::min_element(figures, {}, [&](const Figure& other) {
        return std::pair(&other == &figures[agent],
                         lengthSquared(other.position - figures[agent].position));
    });
    return static_cast<Inhabitant>(nearest - figures.begin());
}

void PlaySession::ask() {
    if (!underWay()) {
        return;
    }
    askedAt_ = client_.snapshot().frame->tick;
    client_.send(sample_);
    if (const Inhabitant agent = find(followed_); agent != nobody) {
        client_.send(AskWhy{followed_, client_.roster()[concernOf(agent)].id});
    }
}

void PlaySession::exchange() {
    controls_.advance(static_cast<float>(sinceExchange_.restart()) / 1000);
    if (possesses_ || hasAvatar()) {
        client_.send(controls_.steering());
    }

    const std::shared_ptr<const Frame> before = client_.snapshot().frame;
    const unsigned revisions = client_.revisions();
    bool news = client_.poll();
    if (news) {
        previous_ = before && revisions == client_.revisions() ? before : client_.snapshot().frame;
        sinceFrame_.start();
        if (paused_ || client_.snapshot().frame->tick - askedAt_ >= askEvery) {
            ask();
        }
    }
    if (revisions != client_.revisions()) {
        possesses_ = possesses_ && steered() != find(avatar_); // Its agent may be gone.
        Q_EMIT revised();
    }
    if (const auto survey = client_.takeSurvey()) {
        Q_EMIT surveyed(*survey);
        news = true;
    }
    if (const auto answer = client_.takeAnswer()) {
        why_ = answer->explanation && !followed_.empty()
                   ? QString::fromStdString(answer->explanation->text)
                   : QString();
        news = true;
    }
    reportEvents();
    if (underWay() && (news || !paused_)) {
        Q_EMIT advanced();
    }
}

void PlaySession::reportEvents() {
    for (const Diagnostic& refusal : client_.takeRefusals()) {
        Q_EMIT remarked(QString::fromStdString(refusal.message));
    }
    for (const Event& event : client_.takeEvents()) {
        if (event.kind == Event::Kind::Bump && underWay()) {
            const std::vector<Figure>& now = client_.snapshot().frame->figures;
            const Vec2 way =
                onGround(now.at(event.other).position - now.at(event.subject).position);
            Q_EMIT shoved(event.other, unitOr(way, Vec2(0)) * event.amount);
        } else if (event.kind == Event::Kind::NoWay) {
            Q_EMIT remarked(tr("%1 finds no way to (%2, %3).")
                                .arg(QString::fromStdString(client_.roster()[event.subject].id),
                                     QString::number(event.place.x, 'f', 1),
                                     QString::number(event.place.y, 'f', 1)));
        }
    }
}

} // namespace populace

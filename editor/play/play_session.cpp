#include "play/play_session.h"

namespace populace {
namespace {

constexpr std::chrono::milliseconds pictureInterval(15);
constexpr Tick askEvery = 10;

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

PlaySession::PlaySession(State state) : PlaySession(std::move(state), connectInMemory()) {}

PlaySession::PlaySession(State state, Connection connection)
    : client_([&] {
          Client client(std::move(connection.clientEnd));
          client.send(Enter{freeVisitorId(state)});
          client.send(Watch{});
          return client;
      }()),
      controls_(radians(state.settings.entry.heading)),
      host_(hostFor(std::move(state), std::move(connection.hostEnd))) {
    connect(&timer_, &QTimer::timeout, this, &PlaySession::exchange);
    timer_.start(pictureInterval);
    sinceExchange_.start();
}

bool PlaySession::underWay() const {
    const auto& frame = client_.snapshot().frame;
    return frame && client_.own().visitor < frame->figures.size();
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
    follow(followed_);
}

void PlaySession::step() {
    setPaused(true);
    client_.send(StepOnce{});
}

void PlaySession::setPace(float factor) {
    pace_ = factor;
    client_.send(Pace{factor});
}

void PlaySession::reshape(const Project& project) {
    client_.send(Reshape{std::make_shared<const Project>(project)});
}

void PlaySession::follow(const std::string& agent) {
    if (followed_ != agent) {
        followed_ = agent;
        why_.clear();
    }
    if (!agent.empty() && underWay()) {
        askedAt_ = client_.snapshot().frame->tick;
        client_.send(AskWhy{agent, client_.roster()[client_.own().visitor].id});
    }
}

void PlaySession::exchange() {
    controls_.advance(static_cast<float>(sinceExchange_.restart()) / 1000);
    client_.send(controls_.steering());

    const std::shared_ptr<const Frame> before = client_.snapshot().frame;
    bool news = client_.poll();
    if (news) {
        previous_ = before ? before : client_.snapshot().frame;
        sinceFrame_.start();
        if (paused_ || client_.snapshot().frame->tick - askedAt_ >= askEvery) {
            follow(followed_);
        }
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

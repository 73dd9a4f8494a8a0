#include "play/play_session.h"

#include "session/playout.h"

namespace populace {
namespace {

constexpr std::chrono::milliseconds pictureInterval(15);
constexpr Tick askEvery = 6;

std::string freeVisitorId(const State& state, const Visit& company) {
    std::string id = "visitor";
    while (state.find(id) != nobody ||
           std::ranges::count(company.visitors, id, &ScriptedVisitor::id) > 0) {
        id += '\'';
    }
    return id;
}

} // namespace

PlaySession::PlaySession(Take blank, State state, const std::optional<Enter>& arrival,
                         const Visit& company)
    : take_(std::move(blank)),
      controls_(arrival && arrival->at ? arrival->at->heading
                                       : radians(state.settings.entry.heading)),
      arrived_(!arrival) {
    if (arrival) {
        take_.avatar = freeVisitorId(state, company);
        client_.send(Enter{take_.avatar, arrival->at, arrival->wears});
    }
    begin(Host(Simulation(std::move(state)), Host::Records::Yes), std::move(connection_.hostEnd),
          company);
}

PlaySession::PlaySession(Screening screening) : take_(screening.take), arrived_(true) {
    take_.beats.clear();
    seek(take_.markedTick);
    begin(Host(std::move(screening)), std::move(connection_.hostEnd), {});
}

void PlaySession::begin(Host host, std::unique_ptr<HostLink> link, const Visit& company) {
    client_.send(Watch{});
    host_.emplace(std::move(host), std::move(link), company);
    connect(&timer_, &QTimer::timeout, this, &PlaySession::exchange);
    timer_.start(pictureInterval);
    sinceExchange_.start();
}

Memory PlaySession::finish() {
    timer_.stop();
    return memoryOf(host_.value().stop().simulation().state());
}

bool PlaySession::underWay() const {
    return client_.snapshot().frame && arrived_;
}

Inhabitant PlaySession::steered() const {
    const auto& frame = client_.snapshot().frame;
    return frame && client_.own().visitor < frame->figures.size() ? client_.own().visitor : nobody;
}

Inhabitant PlaySession::find(const std::string& id) const {
    const Roster& roster = client_.roster();
    const auto unsorted = roster.begin() + static_cast<std::ptrdiff_t>(sorted_);
    auto found = std::ranges::lower_bound(roster.begin(), unsorted, id, {}, &Profile::id);
    if (found == unsorted || found->id != id) {
        found = std::ranges::find(unsorted, roster.end(), id, &Profile::id);
    }
    return underWay() &&
                   std::cmp_less(found - roster.begin(), client_.snapshot().frame->figures.size())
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
        takeHelm(find(take_.avatar));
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
        figures[i] = between(previous_->figures[i], figures[i], share);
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
    Q_EMIT shifted();
}

void PlaySession::step() {
    setPaused(true);
    client_.send(StepOnce{});
}

Take PlaySession::take() const {
    Take take = take_;
    take.beats = client_.beats();
    take.markedTick = tick();
    take.markedAgent = followed_;
    return take;
}

void PlaySession::addBookmark(std::string text) {
    take_.bookmarks.push_back({tick(), std::move(text)});
    Q_EMIT shifted();
}

void PlaySession::seek(Tick tick) {
    sought_ = std::max(tick, 1); // Nobody has come in before the first.
    paused_ = true;
    rewound_ = true;
    if (!windingTo_) {
        windingTo_ = sought_;
        client_.send(Seek{*sought_});
    }
    Q_EMIT shifted();
}

/// The view starts as the body faces that it has been given back.
void PlaySession::halt() {
    if (std::exchange(windingTo_, {}) != sought_) {
        seek(sought_.value_or(tick()));
        return;
    }
    sought_.reset();
    paused_ = true;
    rewound_ = tick() < length();
    controls_ = AvatarControls(client_.own().figure.heading);
    Q_EMIT shifted();
}

void PlaySession::resume() {
    std::erase_if(take_.bookmarks, [&](const Bookmark& one) { return one.tick > tick(); });
    controls_ = AvatarControls(client_.own().figure.heading);
    rewound_ = false;
    client_.send(Resume{});
    setPaused(false);
}

void PlaySession::askAbout(const std::string& other) {
    about_ = other;
    ask();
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
        conditions_.clear();
    }
    ask();
}

Inhabitant PlaySession::concernOf(Inhabitant agent) const {
    const std::vector<Figure>& figures = client_.snapshot().frame->figures;
    for (const Inhabitant other : {find(about_), find(take_.avatar), figures[agent].focus}) {
        if (other != nobody && other != agent) {
            return other;
        }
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
        concern_ = client_.roster()[concernOf(agent)].id;
        client_.send(AskWhy{followed_, concern_});
    }
}

void PlaySession::exchange() {
    controls_.advance(static_cast<float>(sinceExchange_.restart()) / 1000);
    if (steered() != nobody && !paused_ && !rewound_) {
        client_.send(controls_.steering());
    }

    const std::shared_ptr<const Frame> before = client_.snapshot().frame;
    const unsigned casts = client_.revisions() + client_.rewinds();
    bool news = client_.poll();
    const bool recast = casts != client_.revisions() + client_.rewinds();
    arrived_ = arrived_ || steered() != nobody;
    if (news) {
        previous_ = before && !recast ? before : client_.snapshot().frame;
        sinceFrame_.start();
    }
    followRoster(recast);
    if (client_.takeHalt()) {
        halt();
    }
    if (news && (paused_ || std::abs(tick() - askedAt_) >= askEvery)) {
        ask();
    }
    if (const auto survey = client_.takeSurvey()) {
        Q_EMIT surveyed(*survey);
        news = true;
    }
    if (const auto answer = client_.takeAnswer()) {
        why_ = answer->explanation && !followed_.empty()
                   ? QString::fromStdString(answer->explanation->text)
                   : QString();
        conditions_ = answer->conditions;
        Q_EMIT answered();
        news = true;
    }
    reportEvents();
    if (underWay() && (news || !paused_)) {
        Q_EMIT advanced();
    }
}

void PlaySession::followRoster(bool recast) {
    const Roster& roster = client_.roster();
    if (std::exchange(rosterSeen_, roster.size()) != roster.size() || recast) {
        sorted_ = static_cast<std::size_t>(std::ranges::is_sorted_until(roster, {}, &Profile::id) -
                                           roster.begin());
    }
    if (recast) {
        possesses_ = steered() != nobody && steered() != find(take_.avatar);
        Q_EMIT revised();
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

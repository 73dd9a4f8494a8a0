#include "play/play_session.h"

#include "session/interpolation_buffer.h"

namespace populace {
namespace {

constexpr std::chrono::milliseconds pollInterval(15);
constexpr Tick queryIntervalTicks = 6;

std::string freeVisitorId(const State& state, const Visit& scriptedVisit) {
    std::string id = "visitor";
    while (state.find(id) != nobody ||
           std::ranges::count(scriptedVisit.visitors, id, &ScriptedVisitor::id) > 0) {
        id += '\'';
    }
    return id;
}

} // namespace

PlaySession::PlaySession(Take blank, State state, const std::optional<Enter>& arrival,
                         const Visit& scriptedVisit)
    : take_(std::move(blank)),
      controls_(arrival && arrival->at ? arrival->at->heading
                                       : radians(state.settings.entry.heading)),
      arrived_(!arrival) {
    if (arrival) {
        take_.avatar = freeVisitorId(state, scriptedVisit);
        client_.send(Enter{take_.avatar, arrival->at, arrival->wears});
    }
    begin(Host(Simulation(std::move(state)), Host::Records::Yes), std::move(connection_.hostEnd),
          scriptedVisit);
}

PlaySession::PlaySession(ReplayedTake replayed) : take_(replayed.take), arrived_(true) {
    take_.tickRecords.clear();
    seek(take_.markedTick);
    begin(Host(std::move(replayed)), std::move(connection_.hostEnd), {});
}

void PlaySession::begin(Host host, std::unique_ptr<HostLink> link, const Visit& scriptedVisit) {
    client_.send(Watch{});
    host_.emplace(std::move(host), std::move(link), scriptedVisit);
    connect(&timer_, &QTimer::timeout, this, &PlaySession::pollHost);
    timer_.start(pollInterval);
    sincePoll_.start();
}

Memory PlaySession::finish() {
    timer_.stop();
    return memoryOf(host_.value().stop().simulation().state());
}

bool PlaySession::isRunning() const {
    return client_.snapshot().frame && arrived_;
}

Inhabitant PlaySession::controlledInhabitant() const {
    const auto& frame = client_.snapshot().frame;
    return frame && client_.own().visitor < frame->figures.size() ? client_.own().visitor : nobody;
}

Inhabitant PlaySession::find(const std::string& id) const {
    const Roster& roster = client_.roster();
    const auto unsorted = roster.begin() + static_cast<std::ptrdiff_t>(sortedCount_);
    auto found = std::ranges::lower_bound(roster.begin(), unsorted, id, {}, &Profile::id);
    if (found == unsorted || found->id != id) {
        found = std::ranges::find(unsorted, roster.end(), id, &Profile::id);
    }
    return isRunning() &&
                   std::cmp_less(found - roster.begin(), client_.snapshot().frame->figures.size())
               ? static_cast<Inhabitant>(found - roster.begin())
               : nobody;
}

/// The previous body stops, and the view takes the new body's heading.
void PlaySession::takeControl(Inhabitant one) {
    if (controlledInhabitant() != nobody) {
        client_.send(Steer{.heading = controls_.steering().heading});
    }
    controls_ = AvatarControls(one == nobody ? 0 : client_.snapshot().frame->figures[one].heading);
}

void PlaySession::possess(const std::string& agent) {
    if (const Inhabitant one = find(agent); one != nobody) {
        takeControl(one);
        client_.send(Possess{agent});
        possessing_ = true;
    }
}

void PlaySession::releasePossessed() {
    if (std::exchange(possessing_, false)) {
        takeControl(find(take_.avatar));
        client_.send(Unpossess{});
    }
}

float PlaySession::interpolationFactor() const {
    const auto ticks = static_cast<float>(client_.snapshot().frame->tick - previous_->tick);
    // After a slow render, the newest frame is already overdue.
    return ticks != 1 || paused_ ? 1
                                 : std::min(static_cast<float>(sinceFrame_.nsecsElapsed()) * 1e-9F *
                                                playbackSpeed_ / tickSeconds,
                                            1.F);
}

std::vector<Figure> PlaySession::figures() const {
    std::vector<Figure> figures = client_.snapshot().frame->figures;
    const float share = interpolationFactor();
    for (std::size_t i = 0; share < 1 && i < previous_->figures.size(); ++i) {
        figures[i] = interpolateFigure(previous_->figures[i], figures[i], share);
    }
    return figures;
}

double PlaySession::seconds() const {
    return glm::mix(secondsAt(previous_->tick), secondsAt(client_.snapshot().frame->tick),
                    interpolationFactor());
}

void PlaySession::setPaused(bool paused) {
    paused_ = paused;
    client_.send(Pause{paused});
    sendQueries();
    Q_EMIT playbackChanged();
}

void PlaySession::step() {
    setPaused(true);
    client_.send(StepOnce{});
}

Take PlaySession::take() const {
    Take take = take_;
    take.tickRecords = client_.tickRecords();
    take.markedTick = tick();
    take.markedAgent = followed_;
    return take;
}

void PlaySession::addBookmark(std::string text) {
    take_.bookmarks.push_back({tick(), std::move(text)});
    Q_EMIT playbackChanged();
}

void PlaySession::seek(Tick tick) {
    requestedTick_ = std::max(tick, 1); // Nobody has entered before tick 1.
    paused_ = true;
    rewound_ = true;
    if (!seekingTo_) {
        seekingTo_ = requestedTick_;
        client_.send(Seek{*requestedTick_});
    }
    Q_EMIT playbackChanged();
}

/// The view takes the heading that the controlled body has at the new tick.
void PlaySession::finishSeek() {
    if (std::exchange(seekingTo_, {}) != requestedTick_) {
        seek(requestedTick_.value_or(tick()));
        return;
    }
    requestedTick_.reset();
    paused_ = true;
    rewound_ = tick() < length();
    controls_ = AvatarControls(client_.own().figure.heading);
    Q_EMIT playbackChanged();
}

void PlaySession::resume() {
    std::erase_if(take_.bookmarks, [&](const Bookmark& one) { return one.tick > tick(); });
    controls_ = AvatarControls(client_.own().figure.heading);
    rewound_ = false;
    client_.send(Resume{});
    setPaused(false);
}

void PlaySession::setWhyTarget(const std::string& other) {
    chosenWhyTarget_ = other;
    sendQueries();
}

void PlaySession::setPlaybackSpeed(float factor) {
    playbackSpeed_ = factor;
    client_.send(Pace{factor});
}

void PlaySession::updateProject(const Project& project) {
    ++revisionsSent_;
    client_.send(UpdateProject{std::make_shared<const Project>(project)});
}

void PlaySession::setInspectionQuery(InspectionQuery sample) {
    sample_ = std::move(sample);
    if (paused_) {
        sendQueries();
    }
}

void PlaySession::follow(const std::string& agent) {
    if (followed_ != agent) {
        followed_ = agent;
        why_.clear();
        conditions_.clear();
    }
    sendQueries();
}

Inhabitant PlaySession::whyTargetFor(Inhabitant agent) const {
    const std::vector<Figure>& figures = client_.snapshot().frame->figures;
    for (const Inhabitant other :
         {find(chosenWhyTarget_), find(take_.avatar), figures[agent].focus}) {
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

void PlaySession::sendQueries() {
    if (!isRunning()) {
        return;
    }
    askedAt_ = client_.snapshot().frame->tick;
    client_.send(sample_);
    if (const Inhabitant agent = find(followed_); agent != nobody) {
        whyTarget_ = client_.roster()[whyTargetFor(agent)].id;
        client_.send(AskWhy{followed_, whyTarget_});
    }
}

void PlaySession::pollHost() {
    controls_.advance(static_cast<float>(sincePoll_.restart()) / 1000);
    if (controlledInhabitant() != nobody && !paused_ && !rewound_) {
        client_.send(controls_.steering());
    }

    const std::shared_ptr<const Frame> before = client_.snapshot().frame;
    const unsigned rosterVersion = client_.revisions() + client_.rewinds();
    bool hasUpdates = client_.poll();
    const bool rosterReplaced = rosterVersion != client_.revisions() + client_.rewinds();
    arrived_ = arrived_ || controlledInhabitant() != nobody;
    if (hasUpdates) {
        previous_ = before && !rosterReplaced ? before : client_.snapshot().frame;
        sinceFrame_.start();
    }
    updateRosterIndex(rosterReplaced);
    if (client_.takeHalt()) {
        finishSeek();
    }
    if (hasUpdates && (paused_ || std::abs(tick() - askedAt_) >= queryIntervalTicks)) {
        sendQueries();
    }
    if (const auto inspection = client_.takeInspection()) {
        Q_EMIT inspectionReceived(*inspection);
        hasUpdates = true;
    }
    if (const auto answer = client_.takeAnswer()) {
        why_ = answer->explanation && !followed_.empty()
                   ? QString::fromStdString(answer->explanation->text)
                   : QString();
        conditions_ = answer->conditions;
        Q_EMIT whyAnswered();
        hasUpdates = true;
    }
    reportEvents();
    if (isRunning() && (hasUpdates || !paused_)) {
        Q_EMIT frameAdvanced();
    }
}

void PlaySession::updateRosterIndex(bool rosterReplaced) {
    const Roster& roster = client_.roster();
    if (std::exchange(rosterSeen_, roster.size()) != roster.size() || rosterReplaced) {
        sortedCount_ = static_cast<std::size_t>(
            std::ranges::is_sorted_until(roster, {}, &Profile::id) - roster.begin());
    }
    if (rosterReplaced) {
        possessing_ =
            controlledInhabitant() != nobody && controlledInhabitant() != find(take_.avatar);
        Q_EMIT rosterChanged();
    }
}

void PlaySession::reportEvents() {
    for (const Diagnostic& refusal : client_.takeRefusals()) {
        Q_EMIT messagePosted(QString::fromStdString(refusal.message));
    }
    for (const Event& event : client_.takeEvents()) {
        if (event.kind == Event::Kind::Bump && isRunning()) {
            const std::vector<Figure>& now = client_.snapshot().frame->figures;
            const Vec2 offset =
                onGround(now.at(event.other).position - now.at(event.subject).position);
            Q_EMIT shoved(event.other, unitOr(offset, Vec2(0)) * event.amount);
        } else if (event.kind == Event::Kind::NoPath) {
            Q_EMIT messagePosted(
                tr("%1 finds no way to (%2, %3).")
                    .arg(QString::fromStdString(client_.roster()[event.subject].id),
                         QString::number(event.place.x, 'f', 1),
                         QString::number(event.place.y, 'f', 1)));
        }
    }
}

} // namespace populace

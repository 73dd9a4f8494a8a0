#include "play/play_session.h"

#include "core/language.h"
#include "session/host.h"
#include "session/interpolation_buffer.h"

namespace populace {
namespace {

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
    : take_(std::move(blank)), arrived_(!arrival) {
    controls().setHeading(arrival && arrival->at ? arrival->at->heading
                                                 : radians(state.settings.entry.heading));
    if (arrival) {
        take_.avatar = freeVisitorId(state, scriptedVisit);
        send(Enter{take_.avatar, arrival->at, arrival->wears});
    }
    send(Watch{});
    Host host(Simulation(std::move(state)), Host::Records::Yes);
    host.startCounting(take_.project->world);
    startLocalHost(std::move(host), scriptedVisit);
}

PlaySession::PlaySession(ReplayedTake replayed) : take_(replayed.take), arrived_(true) {
    take_.tickRecords.clear();
    seek(take_.markedTick);
    send(Watch{});
    startLocalHost(Host(std::move(replayed)));
}

Memory PlaySession::finish() {
    return memoryOf(stopLocalHost().simulation().state());
}

bool PlaySession::isRunning() const {
    return client().snapshot().frame && arrived_;
}

Inhabitant PlaySession::controlledInhabitant() const {
    const auto& frame = client().snapshot().frame;
    return frame && client().own().visitor < frame->figures.size() ? client().own().visitor
                                                                   : nobody;
}

Inhabitant PlaySession::find(const std::string& id) const {
    const Roster& roster = client().roster();
    if (!isRunning()) {
        return nobody;
    }
    const std::vector<Figure>& figures = client().snapshot().frame->figures;
    // A free slot may still have the id of one who is now in another.
    const auto matches = [&](std::size_t one) {
        return one < figures.size() && roster[one].id == id && figures[one].mode != Mode::Absent;
    };
    std::size_t one = rosterIndex_.find(roster, id).value_or(nobody);
    if (!matches(one)) {
        for (one = id.empty() ? figures.size() : 0; one < figures.size() && !matches(one);) {
            ++one;
        }
    }
    return matches(one) ? static_cast<Inhabitant>(one) : nobody;
}

/// The previous body stops, and the view takes the new body's heading.
void PlaySession::takeControl(Inhabitant one) {
    if (controlledInhabitant() != nobody) {
        send(Steer{.heading = controls().steering().heading});
    }
    controls() =
        AvatarControls(one == nobody ? 0 : client().snapshot().frame->figures[one].heading);
}

void PlaySession::possess(const std::string& agent) {
    if (const Inhabitant one = find(agent); one != nobody) {
        takeControl(one);
        send(Possess{agent});
        possessing_ = true;
    }
}

void PlaySession::releasePossessed() {
    if (std::exchange(possessing_, false)) {
        takeControl(find(take_.avatar));
        send(Unpossess{});
    }
}

float PlaySession::interpolationFactor() const {
    const auto ticks = static_cast<float>(client().snapshot().frame->tick - previous_->tick);
    // After a slow render, the newest frame is already overdue.
    return ticks != 1 || paused_ ? 1
                                 : std::min(static_cast<float>(sinceFrame_.nsecsElapsed()) * 1e-9F *
                                                playbackSpeed_ / tickSeconds,
                                            1.F);
}

std::vector<Figure> PlaySession::figures() const {
    std::vector<Figure> figures = client().snapshot().frame->figures;
    const float share = interpolationFactor();
    for (std::size_t i = 0; share < 1 && i < previous_->figures.size(); ++i) {
        figures[i] = interpolateFigure(previous_->figures[i], figures[i], share);
    }
    return figures;
}

double PlaySession::seconds() const {
    return glm::mix(secondsAt(previous_->tick), secondsAt(client().snapshot().frame->tick),
                    interpolationFactor());
}

void PlaySession::setPaused(bool paused) {
    paused_ = paused;
    send(Pause{paused});
    sendQueries();
    Q_EMIT playbackChanged();
}

void PlaySession::step() {
    setPaused(true);
    send(StepOnce{});
}

Take PlaySession::take() const {
    Take take = take_;
    take.tickRecords = client().tickRecords();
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
        send(Seek{*requestedTick_});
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
    controls() = AvatarControls(client().own().figure.heading);
    Q_EMIT playbackChanged();
}

void PlaySession::resume() {
    std::erase_if(take_.bookmarks, [&](const Bookmark& one) { return one.tick > tick(); });
    controls() = AvatarControls(client().own().figure.heading);
    rewound_ = false;
    send(Resume{});
    setPaused(false);
}

void PlaySession::setWhyTarget(const std::string& other) {
    chosenWhyTarget_ = other;
    sendQueries();
}

void PlaySession::setPlaybackSpeed(float factor) {
    playbackSpeed_ = factor;
    send(Pace{factor});
}

void PlaySession::updateProject(const Project& project) {
    ++revisionsSent_;
    send(UpdateProject{std::make_shared<const Project>(project)});
}

void PlaySession::setInspectionQuery(InspectionQuery sample) {
    query_ = std::move(sample);
    if (paused_) {
        sendQueries();
    }
}

void PlaySession::follow(const std::string& agent) {
    if (followed_ != agent) {
        followed_ = agent;
        why_.reset();
    }
    sendQueries();
}

Inhabitant PlaySession::whyTargetFor(Inhabitant agent) const {
    const std::vector<Figure>& figures = client().snapshot().frame->figures;
    for (const Inhabitant other :
         {find(chosenWhyTarget_), find(take_.avatar), figures[agent].focus}) {
        if (other != nobody && other != agent) {
            return other;
        }
    }
    return nobody;
}

void PlaySession::sendQueries() {
    if (!isRunning()) {
        return;
    }
    askedAt_ = client().snapshot().frame->tick;
    query_.viewer =
        controlledInhabitant() != nobody ? client().roster()[controlledInhabitant()].id : "";
    send(query_);
    if (const Inhabitant agent = find(followed_); agent != nobody) {
        const Inhabitant other = whyTargetFor(agent);
        whyTarget_ = other == nobody ? "" : client().roster()[other].id;
        send(AskWhy{followed_, whyTarget_});
    } else if (std::exchange(why_, {})) {
        Q_EMIT whyAnswered();
    }
}

void PlaySession::sendInput(const TimedSteer& input) {
    if (controlledInhabitant() != nobody && !paused_ && !rewound_) {
        send(input.steer);
    }
}

bool PlaySession::applyUpdate(const Update& update) {
    bool hasUpdates = update.newFrame;
    arrived_ = arrived_ || controlledInhabitant() != nobody;
    if (hasUpdates) {
        previous_ = update.earlierFrame && !update.rosterReplaced ? update.earlierFrame
                                                                  : client().snapshot().frame;
        sinceFrame_.start();
    }
    updateRosterIndex(update.rosterReplaced);
    if (mutableClient().takeHalt()) {
        finishSeek();
    }
    // A tail beats several times between two of the usual queries.
    const Tick interval = query_.animat.empty() ? queryIntervalTicks : 1;
    if (hasUpdates && (paused_ || std::abs(tick() - askedAt_) >= interval)) {
        sendQueries();
    }
    if (const auto inspection = mutableClient().takeInspection()) {
        reportGrudge(*inspection);
        Q_EMIT inspectionReceived(*inspection);
        hasUpdates = true;
    }
    // An answer may arrive after the selection has changed.
    if (auto answer = mutableClient().takeAnswer(); answer && answer->agent == followed_) {
        why_ = std::move(answer);
        Q_EMIT whyAnswered();
        hasUpdates = true;
    }
    return isRunning() && (hasUpdates || !paused_);
}

void PlaySession::updateRosterIndex(bool rosterReplaced) {
    const Roster& roster = client().roster();
    if (std::exchange(rosterSeen_, roster.size()) != roster.size() || rosterReplaced) {
        rosterIndex_ = IdIndex(roster, 0, roster.size());
    }
    if (rosterReplaced) {
        possessing_ =
            controlledInhabitant() != nobody && controlledInhabitant() != find(take_.avatar);
        Q_EMIT rosterChanged();
    }
}

void PlaySession::handleEvent(const Event& event) {
    const auto idOf = [&](Inhabitant one) {
        return QString::fromStdString(client().roster()[one].id);
    };
    const auto metres = [](float number) { return QString::number(number, 'f', 1); };
    const auto post = [&](const QString& text) {
        Q_EMIT messagePosted(
            text.arg(idOf(event.subject), metres(event.place.x), metres(event.place.y)));
    };
    if (!event.stream.empty()) {
        Q_EMIT messagePosted(QString::fromStdString(describeHoldUp(event)));
    } else if (event.kind == Event::Kind::NoPath) {
        post(tr("%1 finds no path to (%2, %3)."));
    } else if (event.kind == Event::Kind::Bump && event.subject == controlledInhabitant()) {
        bumped_ = event.other;
    } else if (event.kind == Event::Kind::FeelingChanged && event.subject == bumped_) {
        resentful_ = std::exchange(bumped_, nobody);
    } else if (event.kind == Event::Kind::Stuck && event.other == nobody) {
        post(tr("%1 is stuck at (%2, %3)."));
    } else if (event.kind == Event::Kind::Stuck) {
        Q_EMIT messagePosted(tr("%1 is stuck at (%2, %3), waiting for %4.")
                                 .arg(idOf(event.subject), metres(event.place.x),
                                      metres(event.place.y), idOf(event.other)));
    }
}

void PlaySession::reportGrudge(const Inspection& inspection) {
    const auto held = std::ranges::find(inspection.adaptedFeelings, resentful_,
                                        &Inspection::AdaptedFeeling::agent);
    if (held == inspection.adaptedFeelings.end()) {
        return;
    }
    resentful_ = nobody;
    const QString who = QString::fromStdString(held->recollection.agent);
    Q_EMIT messagePosted(
        held->companions.empty()
            ? tr("%1 holds that bump against you. It came alone, so it tells only those it stops "
                 "to talk with. Those who walk side by side tell each other.")
                  .arg(who)
            : tr("%1 holds that bump against you, and will tell %2. Window › "
                 "Memory lists who knows.")
                  .arg(who, QString::fromStdString(allOf(held->companions))));
}

} // namespace populace

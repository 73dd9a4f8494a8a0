#include "session/host.h"

#include "core/language.h"
#include "core/overloaded.h"
#include "sim/inspection/doing.h"
#include "sim/inspection/inspect.h"
#include "sim/inspection/why.h"
#include "sim/phases/reputation.h"

namespace populace {
namespace {

void refuse(HostLink& link, Phrase reason) {
    link.send(Refusal{{error(std::move(reason))}}, Delivery::Reliable);
}

} // namespace

Host::Host(Simulation simulation, Records records) : simulation_(std::move(simulation)) {
    if (records == Records::Yes) {
        replayBuffer_.emplace(simulation_.state());
    }
}

Host::Host(ReplayedTake replayed)
    : simulation_(std::move(replayed.simulation)), replayBuffer_(std::move(replayed.replayBuffer)),
      crossingCounter_(std::move(replayed.crossingCounter)),
      initialLog_(std::move(replayed.eventLog)), avatar_(replayed.take.avatar) {
    seek(replayed.take.markedTick);
}

void Host::startCounting(const World& world) {
    crossingCounter_.setLines(countingLinesOf(world), simulation_.state());
}

void Host::admit(std::unique_ptr<HostLink> link, Rights rights, Profiles profiles) {
    Peer& peer = peers_.emplace_back(Peer{std::move(link), rights, profiles});
    if (replayBuffer_ && replayBuffer_->length() > 0 && rights == Rights::Author) {
        peer.link->send(
            RecordingUpdate{0, replayBuffer_->tickRecords(), std::exchange(initialLog_, {})},
            Delivery::Reliable);
        peer.name = std::exchange(avatar_, {});
        resyncClients(true);
    }
}

void Host::serve() {
    for (Peer& peer : peers_) {
        while (auto message = peer.link->receive()) {
            handleMessage(peer, *std::move(message));
        }
        stopIfSilent(peer);
        if (!peer.link->open()) {
            if (peer.possessed != nobody) {
                applyCommand(peer, Unpossess{});
            }
            if (peer.visitor != nobody) {
                applyCommand(peer, Leave{});
            }
            peer.link.reset();
        }
    }
    std::erase_if(peers_, [](const Peer& peer) { return !peer.link; });

    std::shared_ptr<const Frame> frame;
    for (Peer& peer : peers_) {
        sendUpdates(peer, frame);
    }
}

void Host::step(const std::function<void()>& beforeEach) {
    for (ticksOwed_ += paused_ ? 0 : pace_; ticksOwed_ >= 1;) {
        --ticksOwed_;
        if (beforeEach && !replays()) {
            beforeEach();
        }
        tick();
    }
}

bool Host::requireAuthor(Peer& peer, std::string_view what) {
    if (peer.rights != Rights::Author) {
        refuse(*peer.link, phrase("only the author may {}", translated(what)));
    }
    return peer.rights == Rights::Author;
}

bool Host::mayRewind(Peer& peer) const {
    if (!replayBuffer_) {
        refuse(*peer.link, phrase("this world is not being recorded"));
    }
    return replayBuffer_ && requireAuthor(peer, marked("rewind the world"));
}

void Host::sendToAuthors(const ToClient& message) {
    for (Peer& peer : peers_) {
        if (peer.link && peer.rights == Rights::Author) {
            peer.link->send(message, Delivery::Reliable);
        }
    }
}

void Host::sendToWatchers(const ToClient& message) {
    for (Peer& peer : peers_) {
        if (peer.link && peer.watchesEvery > 0) {
            peer.link->send(message, Delivery::Reliable);
        }
    }
}

void Host::sendProfile(Inhabitant one) {
    for (Peer& peer : peers_) {
        if (peer.link && one < peer.profilesSent) {
            peer.link->send(RosterUpdate{one, {simulation_.state().roster[one]}},
                            Delivery::Reliable);
        }
    }
}

/// Steers may overtake an `Enter` or each other, so a useless one is dropped without an error.
void Host::steer(Peer& peer, const TimedSteer& timed) {
    if (peer.steered() != nobody && (!peer.steeredAt || timed.seconds > peer.steeredAt->first)) {
        peer.steeredAt = {timed.seconds, simulation_.state().tick};
        applyCommand(peer, timed.steer);
    }
}

void Host::stopIfSilent(Peer& peer) {
    const State& state = simulation_.state();
    if (peer.steeredAt && state.tick - peer.steeredAt->second > ticksPerSecond) {
        peer.steeredAt.reset();
        if (const Inhabitant body = peer.steered(); body != nobody) {
            applyCommand(peer, Steer{.heading = state.kinematics[body].heading});
        }
    }
}

void Host::tick() {
    const Tick now = simulation_.state().tick;
    if (!replayBuffer_) {
        simulation_.step();
    } else if (!replays()) {
        replayBuffer_->step(simulation_);
        EventLog added = eventRecorder_.observe(simulation_.state(), simulation_.events(),
                                                std::exchange(recorderIsStale_, false));
        added.counts = crossingCounter_.observe(simulation_.state());
        sendToAuthors(
            RecordingUpdate{now, {replayBuffer_->tickRecords().back()}, std::move(added)});
    } else {
        const auto isSteer = [](const RecordedCommand& recorded) {
            return std::holds_alternative<Steer>(recorded.command);
        };
        const bool plain = std::ranges::all_of(
            replayBuffer_->tickRecords()[static_cast<std::size_t>(now)].commands, isSteer);
        replayBuffer_->step(simulation_);
        if (!replays()) {
            seek(now + 1);
        } else if (!plain) {
            resyncClients(true);
        }
    }
    for (const Event& event : simulation_.events()) {
        if (event.kind == Event::Kind::Arrived) {
            sendProfile(event.subject);
        }
    }
    if (!simulation_.events().empty()) {
        sendToWatchers(EventBatch{simulation_.events()});
    }
}

void Host::handleMessage(Peer& peer, ToHost message) {
    const auto maySetTime = [&] {
        return requireAuthor(peer, marked("pause the world, or change its speed"));
    };
    std::visit(
        Overloaded{[&](Command& command) { applyCommand(peer, std::move(command)); },
                   [&](const TimedSteer& it) { steer(peer, it); },
                   [&](const Watch& watch) {
                       peer.watchesEvery = std::max(watch.every, 0);
                       peer.lastUpdateTick.reset();
                   },
                   [&](const Pause& pause) { paused_ = maySetTime() ? pause.paused : paused_; },
                   [&](const StepOnce&) { ticksOwed_ += maySetTime() && paused_ ? 1.F : 0.F; },
                   [&](const Pace& pace) {
                       if (maySetTime() && pace.factor > 0) {
                           pace_ = std::clamp(pace.factor, Pace::slowest, Pace::fastest);
                       }
                   },
                   [&](const InspectionQuery& query) {
                       if (requireAuthor(peer, marked("inspect the world"))) {
                           peer.link->send(inspect(simulation_.state(), query), Delivery::Latest);
                       }
                   },
                   [&](const AskWhy& question) { answer(peer, question); },
                   [&](const Seek& it) {
                       if (mayRewind(peer)) {
                           seek(it.tick);
                       }
                   },
                   [&](const Resume&) {
                       if (mayRewind(peer)) {
                           resume();
                       }
                   }},
        message);
}

void Host::answer(Peer& peer, const AskWhy& question) const {
    const State& state = simulation_.state();
    WhyAnswer answer{explain(state, question.agent, question.about), question.agent};
    const Inhabitant agent = state.find(question.agent);
    if (agent < state.agents && state.isPresent(agent) && state.inputStateOf(agent) == nullptr) {
        answer.doing = describeDoing(state, agent);
    }
    if (answer.explanation && state.find(question.about) != nobody) {
        answer.verdict = describeVerdict(state, agent, state.find(question.about));
        answer.reputation = explainReputation(state, agent, state.find(question.about));
        answer.conditions = conditionsOf(state, agent, state.find(question.about));
    }
    peer.link->send(std::move(answer), Delivery::Reliable);
}

void Host::seek(Tick tick) {
    replayBuffer_.value().seek(simulation_, tick);
    paused_ = true;
    ticksOwed_ = 0;
    resyncClients(true);
    sendToAuthors(Halted{});
}

/// Whatever body no client steers stands still from here on.
void Host::resume() {
    const State& state = simulation_.state();
    replayBuffer_.value().truncate(simulation_);
    crossingCounter_.rewindTo(state);
    sendToAuthors(RecordingUpdate{state.tick});
    for (Inhabitant one = state.agents; one < state.size(); ++one) {
        if (state.isPresent(one) && std::ranges::count(peers_, one, &Peer::visitor) == 0) {
            static_cast<void>(applyCommand(Steer{one, {}, state.kinematics[one].heading}));
        }
    }
}

Result<Inhabitant> Host::applyCommand(const Command& command) {
    return replayBuffer_ ? replayBuffer_->applyCommand(simulation_, command)
                         : simulation_.applyCommand(command);
}

void Host::applyCommand(Peer& peer, Command command) {
    const auto is = [&]<class One>(const One&) { return std::holds_alternative<One>(command); };
    if ((is(UpdateProject()) || is(Possess()) || is(Forget()) || is(Demolish()) ||
         is(RestoreState())) &&
        !requireAuthor(peer, marked("change the world"))) {
        return;
    }
    if (replays()) {
        if (!is(Steer())) {
            refuse(
                *peer.link,
                phrase(
                    "the world is rewound, and plays as it was recorded; resume from here first"));
        }
        if (is(UpdateProject())) {
            resyncClients(
                false); // Every revision is answered, so that its author may send the next.
        }
        return;
    }
    if (is(Enter()) && peer.visitor != nobody) {
        refuse(*peer.link, phrase("this client's visitor is already in the world"));
        return;
    }
    if (is(Possess()) && peer.possessed != nobody) {
        applyCommand(peer, Unpossess{});
    }
    // A client moves only the body that it steers, whichever one it names.
    std::visit(
        [&](auto& it) {
            if constexpr (requires { it.visitor; }) {
                it.visitor = is(Leave()) ? peer.visitor : peer.steered();
            }
        },
        command);

    const Result<Inhabitant> outcome = applyCommand(command);
    if (outcome) {
        onCommandApplied(peer, command, *outcome);
    } else {
        peer.link->send(Refusal{outcome.diagnostics()}, Delivery::Reliable);
    }
    if (is(UpdateProject())) {
        resyncClients(false);
    }
}

void Host::onCommandApplied(Peer& peer, const Command& command, Inhabitant concerned) {
    const Roster& roster = simulation_.state().roster;
    const auto steer = [&](Inhabitant& body, Inhabitant one) {
        body = one;
        peer.lastUpdateTick.reset();
    };
    std::visit(Overloaded{[&](const Enter& it) {
                              steer(peer.visitor, concerned);
                              peer.name = it.id;
                          },
                          [&](const Leave&) { steer(peer.visitor, nobody); },
                          [&](const Possess&) { steer(peer.possessed, concerned); },
                          [&](const Unpossess&) { steer(peer.possessed, nobody); },
                          [&](const SetAppearance&) { sendProfile(concerned); },
                          [&](const RestoreState&) { resyncClients(false); },
                          [&](const UpdateProject& it) {
                              if (replayBuffer_) {
                                  startCounting(it.project->world);
                              }
                          },
                          [&](const Say& it) {
                              sendToWatchers(Chat{roster[concerned].displayName(), it.text});
                          },
                          [](const auto&) {}},
               command);
}

/// Whatever is possessed goes to the first author.
void Host::resyncClients(bool rewound) {
    const State& state = simulation_.state();
    recorderIsStale_ = true;
    Inhabitant possessed = state.possessions.empty() ? nobody : state.possessions.front().agent;
    for (Peer& peer : peers_) {
        const Inhabitant visitor = state.find(peer.name);
        peer.visitor = visitor != nobody && state.isVisitor(visitor) && state.isPresent(visitor)
                           ? visitor
                           : nobody;
        peer.possessed = peer.rights == Rights::Author ? std::exchange(possessed, nobody) : nobody;
    }
    const Snapshot snapshot{std::make_shared<const Frame>(frameOf(state)),
                            simulation_.phaseTimes()};
    const auto roster = std::make_shared<const Roster>(state.roster);
    for (Peer& peer : peers_) {
        peer.lastUpdateTick.reset();
        if (peer.link && peer.watchesEvery > 0) {
            peer.link->send(Resync{roster, snapshot, ownFigureOf(peer), rewound},
                            Delivery::Reliable);
            peer.profilesSent = state.size();
        }
    }
}

OwnFigure Host::ownFigureOf(const Peer& peer) const {
    const Inhabitant body = peer.steered();
    const State& state = simulation_.state();
    const auto [seconds, tick] = peer.steeredAt.value_or(std::pair(0.0, state.tick));
    return {body, body == nobody ? Figure() : figureOf(state, body),
            seconds + secondsAt(state.tick - tick)};
}

void Host::sendUpdates(Peer& peer, std::shared_ptr<const Frame>& frame) const {
    const State& state = simulation_.state();
    if (peer.watchesEvery > 0 && peer.profilesSent < state.size()) {
        if (peer.profiles == Profiles::OfVisitors) {
            peer.profilesSent = std::max(peer.profilesSent, state.agents);
        }
        peer.link->send(
            RosterUpdate{peer.profilesSent,
                         {state.roster.begin() + peer.profilesSent, state.roster.end()}},
            Delivery::Reliable);
        peer.profilesSent = state.size();
    }
    if (peer.lastUpdateTick == state.tick) {
        return;
    }
    peer.lastUpdateTick = state.tick;
    peer.link->send(ownFigureOf(peer), Delivery::Latest);
    if (peer.watchesEvery > 0 && state.tick % peer.watchesEvery == 0) {
        frame = frame ? frame : std::make_shared<const Frame>(frameOf(state));
        peer.link->send(Snapshot{frame, simulation_.phaseTimes()}, Delivery::Latest);
    }
}

} // namespace populace

#include "session/host.h"

#include "core/language.h"
#include "core/overloaded.h"
#include "sim/survey.h"
#include "sim/why.h"

namespace populace {
namespace {

void refuse(HostLink& link, std::string reason) {
    link.send(Refusal{{error(std::move(reason))}}, Delivery::Reliable);
}

} // namespace

Host::Host(Simulation simulation, Records records) : simulation_(std::move(simulation)) {
    if (records == Records::Yes) {
        reel_.emplace(simulation_.state());
    }
}

Host::Host(Screening screening)
    : simulation_(std::move(screening.simulation)), reel_(std::move(screening.reel)),
      earlier_(std::move(screening.annals)), avatar_(screening.take.avatar) {
    seek(screening.take.markedTick);
}

void Host::admit(std::unique_ptr<HostLink> link, Rights rights) {
    Guest& guest = guests_.emplace_back(Guest{std::move(link), rights});
    if (reel_ && reel_->length() > 0 && rights == Rights::Author) {
        guest.link->send(Recorded{0, reel_->beats(), std::exchange(earlier_, {})},
                         Delivery::Reliable);
        guest.name = std::exchange(avatar_, {});
        recast(true);
    }
}

void Host::serve() {
    for (Guest& guest : guests_) {
        while (auto message = guest.link->receive()) {
            take(guest, *std::move(message));
        }
        stopIfSilent(guest);
        if (!guest.link->open()) {
            if (guest.possessed != nobody) {
                carryOut(guest, LetGo{});
            }
            if (guest.visitor != nobody) {
                carryOut(guest, Leave{});
            }
            guest.link.reset();
        }
    }
    std::erase_if(guests_, [](const Guest& guest) { return !guest.link; });

    std::shared_ptr<const Frame> frame;
    for (Guest& guest : guests_) {
        inform(guest, frame);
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

bool Host::isAuthor(Guest& guest, std::string_view deed) {
    if (guest.rights != Rights::Author) {
        refuse(*guest.link, say("only the author may {}", translated(deed)));
    }
    return guest.rights == Rights::Author;
}

bool Host::mayRewind(Guest& guest) const {
    if (!reel_) {
        refuse(*guest.link, say("this world is not being recorded"));
    }
    return reel_ && isAuthor(guest, marked("rewind the world"));
}

void Host::tellAuthors(const ToClient& message) {
    for (Guest& guest : guests_) {
        if (guest.link && guest.rights == Rights::Author) {
            guest.link->send(message, Delivery::Reliable);
        }
    }
}

void Host::tellWatchers(const ToClient& message) {
    for (Guest& guest : guests_) {
        if (guest.link && guest.watchesEvery > 0) {
            guest.link->send(message, Delivery::Reliable);
        }
    }
}

/// Steers may overtake an `Enter` or each other, so one that is of no use is no fault.
void Host::steer(Guest& guest, const TimedSteer& timed) {
    if (guest.steered() != nobody && (!guest.steeredAt || timed.seconds > guest.steeredAt->first)) {
        guest.steeredAt = {timed.seconds, simulation_.state().tick};
        carryOut(guest, timed.steer);
    }
}

void Host::stopIfSilent(Guest& guest) {
    const State& state = simulation_.state();
    if (guest.steeredAt && state.tick - guest.steeredAt->second > ticksPerSecond) {
        guest.steeredAt.reset();
        if (const Inhabitant body = guest.steered(); body != nobody) {
            carryOut(guest, Steer{.heading = state.kinetics[body].heading});
        }
    }
}

void Host::tick() {
    const Tick now = simulation_.state().tick;
    if (!reel_) {
        simulation_.step();
    } else if (!replays()) {
        reel_->step(simulation_);
        tellAuthors(Recorded{now,
                             {reel_->beats().back()},
                             witness_.observe(simulation_, std::exchange(witnessIsStale_, false))});
    } else {
        const auto isSteer = [](const Order& order) {
            return std::holds_alternative<Steer>(order.command);
        };
        const bool plain =
            std::ranges::all_of(reel_->beats()[static_cast<std::size_t>(now)].orders, isSteer);
        reel_->step(simulation_);
        if (!replays()) {
            seek(now + 1);
        } else if (!plain) {
            recast(true);
        }
    }
    if (!simulation_.events().empty()) {
        tellWatchers(Happenings{simulation_.events()});
    }
}

void Host::take(Guest& guest, ToHost message) {
    const auto maySetTime = [&] {
        return isAuthor(guest, marked("pause the world, or change its pace"));
    };
    std::visit(
        Overloaded{[&](Command& command) { carryOut(guest, std::move(command)); },
                   [&](const TimedSteer& it) { steer(guest, it); },
                   [&](const Watch& watch) {
                       guest.watchesEvery = std::max(watch.every, 0);
                       guest.lastInformed.reset();
                   },
                   [&](const Pause& pause) { paused_ = maySetTime() ? pause.paused : paused_; },
                   [&](const StepOnce&) { ticksOwed_ += maySetTime() && paused_ ? 1.F : 0.F; },
                   [&](const Pace& pace) {
                       if (maySetTime() && pace.factor > 0) {
                           pace_ = std::clamp(pace.factor, Pace::slowest, Pace::fastest);
                       }
                   },
                   [&](const Sample& sample) {
                       if (isAuthor(guest, marked("survey the world"))) {
                           guest.link->send(surveyOf(simulation_.state(), sample),
                                            Delivery::Latest);
                       }
                   },
                   [&](const AskWhy& question) { answer(guest, question); },
                   [&](const Seek& it) {
                       if (mayRewind(guest)) {
                           seek(it.tick);
                       }
                   },
                   [&](const Resume&) {
                       if (mayRewind(guest)) {
                           resume();
                       }
                   }},
        message);
}

void Host::answer(Guest& guest, const AskWhy& question) const {
    const State& state = simulation_.state();
    Answer answer{explain(state, question.agent, question.about)};
    if (answer.explanation) {
        answer.conditions =
            conditionsOf(state, state.find(question.agent), state.find(question.about));
    }
    guest.link->send(std::move(answer), Delivery::Reliable);
}

void Host::seek(Tick tick) {
    reel_.value().seek(simulation_, tick);
    paused_ = true;
    ticksOwed_ = 0;
    recast(true);
    tellAuthors(Halted{});
}

/// Whatever body no client steers stands still from here on.
void Host::resume() {
    const State& state = simulation_.state();
    reel_.value().cut(simulation_);
    tellAuthors(Recorded{state.tick});
    for (Inhabitant one = state.agents; one < state.size(); ++one) {
        if (state.isPresent(one) && std::ranges::count(guests_, one, &Guest::visitor) == 0) {
            static_cast<void>(carryOut(Steer{one, {}, state.kinetics[one].heading}));
        }
    }
}

Result<Inhabitant> Host::carryOut(const Command& command) {
    return reel_ ? reel_->carryOut(simulation_, command) : simulation_.carryOut(command);
}

void Host::carryOut(Guest& guest, Command command) {
    const auto is = [&]<class One>(const One&) { return std::holds_alternative<One>(command); };
    if ((is(Revise()) || is(Possess()) || is(Forget()) || is(Demolish()) || is(Reinstate())) &&
        !isAuthor(guest, marked("change the world"))) {
        return;
    }
    if (replays()) {
        if (!is(Steer())) {
            refuse(
                *guest.link,
                say("the world is rewound, and plays as it was recorded; resume from here first"));
        }
        if (is(Revise())) {
            recast(false); // Every revision is answered, so that its author may send the next.
        }
        return;
    }
    if (is(Enter()) && guest.visitor != nobody) {
        refuse(*guest.link, say("this client's visitor is already in the world"));
        return;
    }
    if (is(Possess()) && guest.possessed != nobody) {
        carryOut(guest, LetGo{});
    }
    // A client moves only the body that it steers, whichever one it names.
    std::visit(
        [&](auto& it) {
            if constexpr (requires { it.visitor; }) {
                it.visitor = is(Leave()) ? guest.visitor : guest.steered();
            }
        },
        command);

    const Result<Inhabitant> outcome = carryOut(command);
    if (outcome) {
        noteOutcome(guest, command, *outcome);
    } else {
        guest.link->send(Refusal{outcome.diagnostics()}, Delivery::Reliable);
    }
    if (is(Revise())) {
        recast(false);
    }
}

void Host::noteOutcome(Guest& guest, const Command& command, Inhabitant concerned) {
    const Roster& roster = simulation_.state().roster;
    const auto steer = [&](Inhabitant& body, Inhabitant one) {
        body = one;
        guest.lastInformed.reset();
    };
    const auto showAnew = [&] {
        for (Guest& other : guests_) {
            if (other.link && concerned < other.profilesSent) {
                other.link->send(Newcomers{concerned, {roster[concerned]}}, Delivery::Reliable);
            }
        }
    };
    std::visit(Overloaded{[&](const Enter& it) {
                              steer(guest.visitor, concerned);
                              guest.name = it.id;
                          },
                          [&](const Leave&) { steer(guest.visitor, nobody); },
                          [&](const Possess&) { steer(guest.possessed, concerned); },
                          [&](const LetGo&) { steer(guest.possessed, nobody); },
                          [&](const Dress&) { showAnew(); },
                          [&](const Say& it) {
                              tellWatchers(Chat{roster[concerned].shownName(), it.text});
                          },
                          [](const auto&) {}},
               command);
}

/// Whatever is possessed goes to the first author.
void Host::recast(bool rewound) {
    const State& state = simulation_.state();
    witnessIsStale_ = true;
    Inhabitant possessed = state.possessions.empty() ? nobody : state.possessions.front().agent;
    for (Guest& guest : guests_) {
        const Inhabitant visitor = state.find(guest.name);
        guest.visitor = visitor != nobody && state.isVisitor(visitor) && state.isPresent(visitor)
                            ? visitor
                            : nobody;
        guest.possessed =
            guest.rights == Rights::Author ? std::exchange(possessed, nobody) : nobody;
    }
    const Snapshot snapshot{std::make_shared<const Frame>(frameOf(state)),
                            simulation_.phaseTimes()};
    const auto roster = std::make_shared<const Roster>(state.roster);
    for (Guest& guest : guests_) {
        guest.lastInformed.reset();
        if (guest.link && guest.watchesEvery > 0) {
            guest.link->send(Revision{roster, snapshot, ownFigureOf(guest), rewound},
                             Delivery::Reliable);
            guest.profilesSent = state.size();
        }
    }
}

OwnFigure Host::ownFigureOf(const Guest& guest) const {
    const Inhabitant body = guest.steered();
    const State& state = simulation_.state();
    const auto [seconds, tick] = guest.steeredAt.value_or(std::pair(0.0, state.tick));
    return {body, body == nobody ? Figure() : figureOf(state, body),
            seconds + secondsAt(state.tick - tick)};
}

void Host::inform(Guest& guest, std::shared_ptr<const Frame>& frame) const {
    const State& state = simulation_.state();
    if (guest.watchesEvery > 0 && guest.profilesSent < state.size()) {
        guest.link->send(Newcomers{guest.profilesSent,
                                   {state.roster.begin() + guest.profilesSent, state.roster.end()}},
                         Delivery::Reliable);
        guest.profilesSent = state.size();
    }
    if (guest.lastInformed == state.tick) {
        return;
    }
    guest.lastInformed = state.tick;
    guest.link->send(ownFigureOf(guest), Delivery::Latest);
    if (guest.watchesEvery > 0 && state.tick % guest.watchesEvery == 0) {
        frame = frame ? frame : std::make_shared<const Frame>(frameOf(state));
        guest.link->send(Snapshot{frame, simulation_.phaseTimes()}, Delivery::Latest);
    }
}

} // namespace populace

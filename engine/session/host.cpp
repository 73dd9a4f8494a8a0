#include "session/host.h"

#include "core/overloaded.h"
#include "sim/survey.h"
#include "sim/why.h"

#include <fmt/core.h>

namespace populace {
namespace {

void refuse(HostLink& link, std::string reason) {
    link.send(Refusal{{error(std::move(reason))}}, Delivery::Reliable);
}

} // namespace

void Host::admit(std::unique_ptr<HostLink> link, Rights rights) {
    guests_.push_back({std::move(link), rights});
}

void Host::serve() {
    for (Guest& guest : guests_) {
        while (auto message = guest.link->receive()) {
            take(guest, *std::move(message));
        }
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

void Host::step() {
    for (ticksOwed_ += paused_ ? 0 : pace_; ticksOwed_ >= 1; --ticksOwed_) {
        tick();
    }
}

bool Host::isAuthor(Guest& guest, std::string_view deed) {
    if (guest.rights != Rights::Author) {
        refuse(*guest.link, fmt::format("only the author may {}", deed));
    }
    return guest.rights == Rights::Author;
}

void Host::tick() {
    simulation_.step();
    for (Guest& guest : guests_) {
        if (guest.watchesEvery > 0 && !simulation_.events().empty()) {
            guest.link->send(Happenings{simulation_.events()}, Delivery::Reliable);
        }
    }
}

void Host::take(Guest& guest, ToHost message) {
    const auto maySetTime = [&] { return isAuthor(guest, "pause the world, or change its pace"); };
    std::visit(
        Overloaded{[&](Command& command) { carryOut(guest, std::move(command)); },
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
                       if (isAuthor(guest, "survey the world")) {
                           guest.link->send(surveyOf(simulation_.state(), sample),
                                            Delivery::Latest);
                       }
                   },
                   [&](const AskWhy& question) {
                       guest.link->send(
                           Answer{explain(simulation_.state(), question.agent, question.about)},
                           Delivery::Reliable);
                   }},
        message);
}

void Host::carryOut(Guest& guest, Command command) {
    const auto is = [&]<class One>(const One&) { return std::holds_alternative<One>(command); };
    if ((is(Revise()) || is(Possess()) || is(Forget())) && !isAuthor(guest, "change the world")) {
        return;
    }
    if (is(Enter()) && guest.visitor != nobody) {
        refuse(*guest.link, "this client's visitor is already in the world");
        return;
    }
    if (is(Revise())) {
        revise(guest, std::get<Revise>(command));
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

    const Result<Inhabitant> outcome = simulation_.carryOut(command);
    if (!outcome) {
        guest.link->send(Refusal{outcome.diagnostics()}, Delivery::Reliable);
    } else if (is(Enter()) || is(Leave())) {
        guest.visitor = is(Enter()) ? *outcome : nobody;
        guest.lastInformed.reset();
    } else if (is(Possess()) || is(LetGo())) {
        guest.possessed = is(Possess()) ? *outcome : nobody;
        guest.lastInformed.reset();
    }
}

void Host::revise(Guest& author, const Revise& command) {
    const State& state = simulation_.state();
    std::vector<std::pair<Inhabitant*, std::string>> bodies;
    for (Guest& guest : guests_) {
        for (Inhabitant* body : {&guest.visitor, &guest.possessed}) {
            if (*body != nobody) {
                bodies.emplace_back(body, state.roster[*body].id);
            }
        }
    }
    if (const auto outcome = simulation_.carryOut(command); !outcome) {
        author.link->send(Refusal{outcome.diagnostics()}, Delivery::Reliable);
    }
    for (const auto& [body, id] : bodies) {
        *body = state.find(id);
    }
    const Snapshot snapshot{std::make_shared<const Frame>(frameOf(state)),
                            simulation_.phaseTimes()};
    for (Guest& guest : guests_) {
        guest.lastInformed.reset();
        if (guest.link && guest.watchesEvery > 0) {
            guest.link->send(Revision{state.roster, snapshot, ownFigureOf(guest)},
                             Delivery::Reliable);
            guest.profilesSent = state.size();
        }
    }
}

OwnFigure Host::ownFigureOf(const Guest& guest) const {
    const Inhabitant body = guest.steered();
    return {body, body == nobody ? Figure() : figureOf(simulation_.state(), body)};
}

void Host::inform(Guest& guest, std::shared_ptr<const Frame>& frame) const {
    const State& state = simulation_.state();
    if (guest.watchesEvery > 0 && guest.profilesSent < state.size()) {
        guest.link->send(Newcomers{{state.roster.begin() + guest.profilesSent, state.roster.end()}},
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

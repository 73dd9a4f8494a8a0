#include "session/host.h"

#include "core/overloaded.h"
#include "sim/why.h"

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

bool Host::maySetTime(Guest& guest) {
    if (guest.rights != Rights::Author) {
        refuse(*guest.link, "only the author may pause the world, or change its pace");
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
    std::visit(
        Overloaded{
            [&](Command& command) { carryOut(guest, std::move(command)); },
            [&](const Watch& watch) {
                guest.watchesEvery = std::max(watch.every, 0);
                guest.lastInformed.reset();
            },
            [&](const Pause& pause) { paused_ = maySetTime(guest) ? pause.paused : paused_; },
            [&](const StepOnce&) { ticksOwed_ += maySetTime(guest) && paused_ ? 1.F : 0.F; },
            [&](const Pace& pace) {
                if (maySetTime(guest) && pace.factor > 0) {
                    pace_ = std::clamp(pace.factor, Pace::slowest, Pace::fastest);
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
    if (std::holds_alternative<Reshape>(command) && guest.rights != Rights::Author) {
        refuse(*guest.link, "only the author may change the world");
        return;
    }
    if (std::holds_alternative<Enter>(command) && guest.visitor != nobody) {
        refuse(*guest.link, "this client's visitor is already in the world");
        return;
    }
    // A client moves its own avatar, whichever one it names.
    std::visit(
        [&](auto& it) {
            if constexpr (requires { it.visitor; }) {
                it.visitor = guest.visitor;
            }
        },
        command);

    const Result<Inhabitant> outcome = simulation_.carryOut(command);
    if (!outcome) {
        guest.link->send(Refusal{outcome.diagnostics()}, Delivery::Reliable);
    } else if (std::holds_alternative<Enter>(command)) {
        guest.visitor = *outcome;
        guest.lastInformed.reset();
    } else if (std::holds_alternative<Leave>(command)) {
        guest.visitor = nobody;
    }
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
    if (guest.visitor != nobody) {
        guest.link->send(OwnFigure{guest.visitor, figureOf(state, guest.visitor)},
                         Delivery::Latest);
    }
    if (guest.watchesEvery > 0 && state.tick % guest.watchesEvery == 0) {
        frame = frame ? frame : std::make_shared<const Frame>(frameOf(state));
        guest.link->send(Snapshot{frame, simulation_.phaseTimes()}, Delivery::Latest);
    }
}

} // namespace populace

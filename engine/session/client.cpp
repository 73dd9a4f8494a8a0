#include "session/client.h"

#include "core/overloaded.h"

namespace populace {

void Client::send(ToHost message) {
    const bool renewed = std::holds_alternative<TimedSteer>(message);
    link_->send(std::move(message), renewed ? Delivery::Latest : Delivery::Reliable);
}

bool Client::poll() {
    const std::shared_ptr<const Frame> before = snapshot_.frame;
    while (auto message = link_->receive()) {
        std::visit(
            Overloaded{
                [&](Refusal& it) { append(refusals_, it.reasons); },
                [&](Newcomers& it) { take(std::move(it)); },
                [&](Chat& it) { chat_.push_back(std::move(it)); },
                [&](OwnFigure& it) { own_ = it; }, [&](Snapshot& it) { snapshot_ = std::move(it); },
                [&](Happenings& it) { std::ranges::copy(it.events, std::back_inserter(events_)); },
                [&](Answer& it) { answer_ = std::move(it); },
                [&](Revision& it) { take(std::move(it)); },
                [&](Survey& it) { survey_ = std::move(it); },
                [&](Recorded& it) { take(std::move(it)); }, [&](Halted&) { halted_ = true; }},
            *message);
    }
    return snapshot_.frame != before;
}

void Client::take(Newcomers newcomers) {
    ++arrivals_;
    roster_.resize(std::max(roster_.size(), newcomers.first + newcomers.profiles.size()));
    std::ranges::move(newcomers.profiles, roster_.begin() + newcomers.first);
}

void Client::take(Recorded recorded) {
    beats_.resize(static_cast<std::size_t>(recorded.from));
    std::ranges::move(recorded.beats, std::back_inserter(beats_));
    annals_.cut(recorded.from);
    annals_.append(recorded.annals);
}

void Client::take(Revision revision) {
    ++(revision.rewound ? rewinds_ : revisions_);
    roster_ = *revision.roster;
    snapshot_ = std::move(revision.snapshot);
    own_ = revision.own;
    events_.clear();
    survey_.reset();
}

} // namespace populace

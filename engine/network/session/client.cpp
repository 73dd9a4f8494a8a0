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
        std::visit(Overloaded{[&](Refusal& it) { append(refusals_, it.reasons); },
                              [&](RosterUpdate& it) { handleMessage(std::move(it)); },
                              [&](Chat& it) { chat_.push_back(std::move(it)); },
                              [&](OwnFigure& it) { own_ = it; },
                              [&](Snapshot& it) { snapshot_ = std::move(it); },
                              [&](EventBatch& it) {
                                  std::ranges::copy(it.events, std::back_inserter(events_));
                              },
                              [&](WhyAnswer& it) { answer_ = std::move(it); },
                              [&](Resync& it) { handleMessage(std::move(it)); },
                              [&](Inspection& it) { inspection_ = std::move(it); },
                              [&](RecordingUpdate& it) { handleMessage(std::move(it)); },
                              [&](Halted&) { halted_ = true; }},
                   *message);
    }
    return snapshot_.frame != before;
}

void Client::handleMessage(RosterUpdate update) {
    ++rosterUpdates_;
    roster_.resize(std::max(roster_.size(), update.first + update.profiles.size()));
    std::ranges::move(update.profiles, roster_.begin() + update.first);
}

void Client::handleMessage(RecordingUpdate recorded) {
    tickRecords_.resize(static_cast<std::size_t>(recorded.from));
    std::ranges::move(recorded.tickRecords, std::back_inserter(tickRecords_));
    eventLog_.truncate(recorded.from);
    eventLog_.append(recorded.eventLog);
}

void Client::handleMessage(Resync revision) {
    ++(revision.rewound ? rewinds_ : revisions_);
    roster_ = *revision.roster;
    snapshot_ = std::move(revision.snapshot);
    own_ = revision.own;
    events_.clear();
    inspection_.reset();
}

} // namespace populace

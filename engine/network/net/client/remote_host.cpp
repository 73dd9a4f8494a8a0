#include "net/client/remote_host.h"

#include "core/language.h"
#include "sim/commands.h"
#include "sim/state.h"
#include "sim/street/newcomers.h"

namespace populace::net {

void RemoteHost::pump(std::chrono::milliseconds wait) {
    while (auto message = link_ ? link_->receive() : std::nullopt) {
        if (!remoteVisit_.send(*std::move(message))) {
            link_->send(Refusal{{error(say("a published world cannot be inspected or rewound"))}},
                        Delivery::Reliable);
        }
    }
    remoteVisit_.pump(wait);
    if (!link_) {
        return;
    }
    forwardToClient();
    if (!link_->open() || remoteVisit_.status().stage == VisitStatus::Stage::Over) {
        remoteVisit_.leave();
        link_.reset();
    }
}

Roster RemoteHost::visitorsProfiles() const {
    Roster profiles;
    for (const auto& [id, appearance] : remoteVisit_.visitors()) {
        profiles.push_back(visitorProfile(remoteVisit_.world()->state->settings, id, appearance));
    }
    return profiles;
}

std::vector<RosterUpdate> RemoteHost::newcomersIn(const Frame& frame) {
    const State& state = *remoteVisit_.world()->state;
    std::vector<RosterUpdate> updates;
    for (Inhabitant slot = state.residents(); std::uint32_t& known : arrivals_) {
        if (const std::uint32_t number = frame.figures[slot].arrival;
            number != 0 && std::exchange(known, number) != number) {
            updates.push_back({slot, {newcomerProfile(state, slot, number)}});
        }
        ++slot;
    }
    return updates;
}

Snapshot RemoteHost::snapshot() const {
    const Inhabitant agents = remoteVisit_.world()->state->agents;
    Frame frame = remoteVisit_.replica().frame(agents, agents + remoteVisit_.visitors().size());
    frame.blocks = remoteVisit_.blocks();
    return {std::make_shared<const Frame>(std::move(frame))};
}

OwnFigure RemoteHost::ownIn(const Frame& frame) const {
    const SnapshotPacket& newest = remoteVisit_.replica().newest();
    if (newest.own >= frame.figures.size()) {
        return {};
    }
    OwnFigure own{newest.own, frame.figures[newest.own], newest.asOf};
    own.figure.position = glm::clamp(newest.position, -1e4F, 1e4F);
    return own;
}

void RemoteHost::forwardToClient() {
    std::vector<ToClient> messages = remoteVisit_.takeMessages();
    std::size_t inhabitants = 0;
    if (remoteVisit_.isInSync()) {
        const State& state = *remoteVisit_.world()->state;
        inhabitants = state.agents + remoteVisit_.visitors().size();
        const auto changed = [](auto& known, auto now) { return std::exchange(known, now) != now; };
        const bool revised = changed(revisions_, remoteVisit_.revisions());
        const bool arrived = changed(rosterUpdates_, remoteVisit_.rosterUpdates());
        const bool moved = changed(sequence_, remoteVisit_.replica().newest().sequence);
        if (revised) {
            Roster roster = state.roster;
            std::ranges::move(visitorsProfiles(), std::back_inserter(roster));
            const Snapshot now = snapshot();
            arrivals_.assign(state.street.trips.size(), 0);
            for (RosterUpdate& update : newcomersIn(*now.frame)) {
                roster[update.first] = std::move(update.profiles.front());
            }
            link_->send(
                Resync{std::make_shared<const Roster>(std::move(roster)), now, ownIn(*now.frame)},
                Delivery::Reliable);
        } else if (arrived || moved) {
            if (arrived) {
                link_->send(RosterUpdate{state.agents, visitorsProfiles()}, Delivery::Reliable);
            }
            const Snapshot now = snapshot();
            for (RosterUpdate& update : newcomersIn(*now.frame)) {
                link_->send(std::move(update), Delivery::Reliable);
            }
            link_->send(ownIn(*now.frame), Delivery::Latest);
            link_->send(now, Delivery::Latest);
        }
    }
    for (ToClient& message : messages) {
        if (auto* eventBatch = std::get_if<EventBatch>(&message)) {
            std::erase_if(eventBatch->events, [&](const Event& event) {
                return std::max(event.subject, event.other) >= inhabitants;
            });
        }
        link_->send(std::move(message), Delivery::Reliable);
    }
}

} // namespace populace::net

#include "net/client/remote_host.h"

#include "core/language.h"
#include "sim/commands.h"

namespace populace::net {

void RemoteHost::pump(std::chrono::milliseconds wait) {
    while (auto message = link_ ? link_->receive() : std::nullopt) {
        if (!attendance_.send(*std::move(message))) {
            link_->send(Refusal{{error(say("a published world cannot be surveyed or rewound"))}},
                        Delivery::Reliable);
        }
    }
    attendance_.pump(wait);
    if (!link_) {
        return;
    }
    tell();
    if (!link_->open() || attendance_.standing().stage == Standing::Stage::Over) {
        attendance_.leave();
        link_.reset();
    }
}

Roster RemoteHost::visitorsProfiles() const {
    Roster profiles;
    for (const auto& [id, guise] : attendance_.visitors()) {
        profiles.push_back(visitorProfile(attendance_.premises()->state.settings, id, guise));
    }
    return profiles;
}

Snapshot RemoteHost::snapshot() const {
    const Inhabitant agents = attendance_.premises()->state.agents;
    Frame frame = attendance_.replica().frame(agents, agents + attendance_.visitors().size());
    frame.blocks = attendance_.blocks();
    return {std::make_shared<const Frame>(std::move(frame))};
}

OwnFigure RemoteHost::ownIn(const Frame& frame) const {
    const Glimpse& newest = attendance_.replica().newest();
    if (newest.own >= frame.figures.size()) {
        return {};
    }
    OwnFigure own{newest.own, frame.figures[newest.own], newest.asOf};
    own.figure.position = glm::clamp(newest.position, -1e4F, 1e4F);
    return own;
}

void RemoteHost::tell() {
    std::vector<ToClient> mail = attendance_.takeMail();
    std::size_t inhabitants = 0;
    if (attendance_.inStep()) {
        const State& state = attendance_.premises()->state;
        inhabitants = state.agents + attendance_.visitors().size();
        const auto changed = [](auto& known, auto now) { return std::exchange(known, now) != now; };
        const bool revised = changed(revisions_, attendance_.revisions());
        const bool arrived = changed(arrivals_, attendance_.arrivals());
        const bool moved = changed(sequence_, attendance_.replica().newest().sequence);
        if (revised) {
            Roster roster = state.roster;
            std::ranges::move(visitorsProfiles(), std::back_inserter(roster));
            const Snapshot now = snapshot();
            link_->send(
                Revision{std::make_shared<const Roster>(std::move(roster)), now, ownIn(*now.frame)},
                Delivery::Reliable);
        } else if (arrived || moved) {
            if (arrived) {
                link_->send(Newcomers{state.agents, visitorsProfiles()}, Delivery::Reliable);
            }
            const Snapshot now = snapshot();
            link_->send(ownIn(*now.frame), Delivery::Latest);
            link_->send(now, Delivery::Latest);
        }
    }
    for (ToClient& message : mail) {
        if (auto* happenings = std::get_if<Happenings>(&message)) {
            std::erase_if(happenings->events, [&](const Event& event) {
                return std::max(event.subject, event.other) >= inhabitants;
            });
        }
        link_->send(std::move(message), Delivery::Reliable);
    }
}

} // namespace populace::net

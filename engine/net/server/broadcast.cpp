#include "net/server/broadcast.h"

#include "core/overloaded.h"
#include "sim/cast.h"

namespace populace::net {
namespace {

/// So many things go in one message.
constexpr std::size_t batch = 256;

Reasons reasonsOf(const Answer& answer) {
    return answer.explanation ? Reasons{*answer.explanation}
                              : Reasons{{}, answer.explanation.diagnostics().front().message};
}

} // namespace

void Broadcast::relay(ClientLink& link, Venue& venue, Line& line) {
    const State& state = venue.state();
    bill(venue, line);
    std::shared_ptr<const Frame> frame;
    bool moved = false;
    while (auto message = link.receive()) {
        std::visit(
            Overloaded{[&](Refusal& it) { sendBack(line, std::move(it)); },
                       [&](Chat& it) { sendBack(line, std::move(it)); },
                       [&](Answer& it) { sendBack(line, reasonsOf(it)); },
                       [&](Newcomers& it) { introduce(state, it.first, it.profiles.size(), line); },
                       [&](Happenings& it) { tell(it.events, line); },
                       [&](Snapshot& it) { frame = std::move(it.frame); },
                       [&](OwnFigure& it) {
                           own_ = it;
                           moved = true;
                       },
                       [&](Revision& it) {
                           frame = std::move(it.snapshot.frame);
                           own_ = it.own;
                           introduce(state, state.agents, state.size(), line);
                       },
                       [](auto& /*forTheEditor*/) {}},
            *message);
    }
    viewpoint_ = own_.visitor != nobody ? onGround(own_.figure.position) : entryOf(state.settings);
    if (frame) {
        show(frame, venue, line);
    } else if (moved && !watching_) {
        sendBack(line, sender_.bareGlimpse(state.tick, own_));
    }
}

void Broadcast::bill(const Venue& venue, Line& line) {
    if (std::exchange(edition_, venue.edition()) == venue.edition()) {
        return;
    }
    if (std::exchange(cast_, venue.cast()) != venue.cast()) {
        sender_ = SnapshotSender(venue.cast());
    }
    sendBack(line, Bill{venue.premises()->manifest, venue.state().agents, venue.cast()});
}

/// Of those inhabitants, the ones that are visitors.
void Broadcast::introduce(const State& state, Inhabitant first, std::size_t count,
                          Line& line) const {
    const std::size_t end = std::min<std::size_t>(first + count, state.size());
    for (Inhabitant one = std::max(first, state.agents); one < end;) {
        Visitors visitors{one - state.agents};
        for (; one < end && visitors.appearances.size() < batch; ++one) {
            visitors.appearances.push_back({state.roster[one].id, state.roster[one].guise()});
        }
        sendBack(line, std::move(visitors));
    }
}

void Broadcast::show(const std::shared_ptr<const Frame>& frame, Venue& venue, Line& line) {
    showBlocks(frame->blocks, line);
    for (Glimpse& glimpse : sender_.glimpsesOf(venue.censusOf(frame), own_, viewpoint_)) {
        sendBack(line, std::move(glimpse));
    }
}

void Broadcast::showBlocks(const Blocks& blocks, Line& line) {
    if (blocks != blocks_) {
        Building change;
        std::ranges::set_difference(listOf(blocks_), listOf(blocks),
                                    std::back_inserter(change.removed));
        std::ranges::set_difference(listOf(blocks), listOf(blocks_),
                                    std::back_inserter(change.laid));
        sendBack(line, std::move(change));
        blocks_ = blocks;
    }
}

/// Only a few bumps nearby, which are all that a player shows.
void Broadcast::tell(const std::vector<Event>& events, Line& line) {
    constexpr float near = 10;
    constexpr std::size_t most = 3;
    NearEvents told{cast_.value_or(0)};
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Bump && told.events.size() < most &&
            lengthSquared(event.place - viewpoint_) < square(near)) {
            told.events.push_back(event);
        }
    }
    if (!told.events.empty()) {
        sender_.charge(72 + sizeof(Event) * told.events.size());
        sendBack(line, std::move(told));
    }
}

} // namespace populace::net

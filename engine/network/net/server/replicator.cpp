#include "net/server/replicator.h"

#include "core/overloaded.h"
#include "sim/setup/spawn.h"

namespace populace::net {
namespace {

/// The most visitors in one message.
constexpr std::size_t batch = 256;

WhyReply whyReplyOf(const WhyAnswer& answer) {
    return answer.explanation ? WhyReply{*answer.explanation}
                              : WhyReply{{}, answer.explanation.diagnostics().front().message};
}

} // namespace

void Replicator::relay(ClientLink& link, const HostedWorld& hostedWorld, Connection& connection) {
    const State& state = hostedWorld.state();
    sendWorldInfo(hostedWorld, connection);
    std::shared_ptr<const Frame> frame;
    bool moved = false;
    while (auto message = link.receive()) {
        std::visit(Overloaded{[&](Refusal& it) { sendToClient(connection, std::move(it)); },
                              [&](Chat& it) { sendToClient(connection, std::move(it)); },
                              [&](WhyAnswer& it) { sendToClient(connection, whyReplyOf(it)); },
                              [&](RosterUpdate& it) {
                                  sendVisitors(state, it.first, it.profiles.size(), connection);
                              },
                              [&](EventBatch& it) { sendNearEvents(it.events, connection); },
                              [&](Snapshot& it) { frame = std::move(it.frame); },
                              [&](OwnFigure& it) {
                                  own_ = it;
                                  moved = true;
                              },
                              [&](Resync& it) {
                                  frame = std::move(it.snapshot.frame);
                                  own_ = it.own;
                                  sendVisitors(state, state.agents, state.size(), connection);
                              },
                              [](auto& /*forTheEditor*/) {}},
                   *message);
    }
    viewpoint_ =
        own_.visitor != nobody ? onGround(own_.figure.position) : entryPosition(state.settings);
    if (frame) {
        sendBlockChanges(frame->blocks, connection);
        dueFrame_ = std::move(frame);
    } else if (moved && !watching_) {
        sendToClient(connection, sender_.emptyPacket(state.tick, own_));
    }
}

void Replicator::sendWorldInfo(const HostedWorld& hostedWorld, Connection& connection) {
    if (std::exchange(worldVersion_, hostedWorld.worldVersion()) == hostedWorld.worldVersion()) {
        return;
    }
    if (std::exchange(rosterVersion_, hostedWorld.rosterVersion()) != hostedWorld.rosterVersion()) {
        sender_ = SnapshotSender(hostedWorld.rosterVersion());
    }
    sendToClient(connection, WorldInfo{hostedWorld.loadedWorld()->manifest,
                                       hostedWorld.state().agents, hostedWorld.rosterVersion()});
}

/// Sends those of these inhabitants that are visitors.
void Replicator::sendVisitors(const State& state, Inhabitant first, std::size_t count,
                              Connection& connection) const {
    const std::size_t end = std::min<std::size_t>(first + count, state.size());
    for (Inhabitant one = std::max(first, state.agents); one < end;) {
        VisitorList visitors{one - state.agents};
        for (; one < end && visitors.entries.size() < batch; ++one) {
            visitors.entries.push_back({state.roster[one].id, state.roster[one].appearance()});
        }
        sendToClient(connection, std::move(visitors));
    }
}

std::vector<SnapshotPacket> Replicator::encodeSnapshot(const EntityTable& entityTable) {
    dueFrame_.reset();
    return sender_.encodeSnapshot(entityTable, own_, viewpoint_);
}

void Replicator::sendBlockChanges(const Blocks& blocks, Connection& connection) {
    if (blocks != blocks_) {
        BlockChanges change;
        std::ranges::set_difference(listOf(blocks_), listOf(blocks),
                                    std::back_inserter(change.removed));
        std::ranges::set_difference(listOf(blocks), listOf(blocks_),
                                    std::back_inserter(change.laid));
        sendToClient(connection, std::move(change));
        blocks_ = blocks;
    }
}

/// Sends only a few nearby bumps, which are all that a player shows.
void Replicator::sendNearEvents(const std::vector<Event>& events, Connection& connection) {
    constexpr float near = 10;
    constexpr std::size_t most = 3;
    NearEvents told{rosterVersion_.value_or(0)};
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Bump && told.events.size() < most &&
            lengthSquared(event.place - viewpoint_) < square(near)) {
            told.events.push_back(event);
        }
    }
    if (!told.events.empty()) {
        sender_.charge(72 + sizeof(Event) * told.events.size());
        sendToClient(connection, std::move(told));
    }
}

} // namespace populace::net

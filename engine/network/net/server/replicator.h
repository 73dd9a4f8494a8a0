#pragma once

#include "net/protocol.h"
#include "net/server/hosted_world.h"
#include "net/snapshots/sender.h"

namespace populace::net {

/// Replication: turns the host's messages for one client into network messages on its connection.
class Replicator {
public:
    /// Sends everything that is waiting on the link.
    void relay(ClientLink& link, HostedWorld& hostedWorld, Connection& connection);
    void acknowledge(const SnapshotAck& ack) { sender_.acknowledge(ack); }
    /// Until it watches, it is told only where its own body is.
    void setWatching(bool watching) { watching_ = watching; }

private:
    void sendWorldInfo(const HostedWorld& hostedWorld, Connection& connection);
    void sendVisitors(const State& state, Inhabitant first, std::size_t count,
                      Connection& connection) const;
    void sendSnapshot(const std::shared_ptr<const Frame>& frame, HostedWorld& hostedWorld,
                      Connection& connection);
    void sendBlockChanges(const Blocks& blocks, Connection& connection);
    void sendNearEvents(const std::vector<Event>& events, Connection& connection);

    unsigned worldVersion_ = 0;
    std::optional<std::uint8_t> rosterVersion_;
    bool watching_ = false;
    SnapshotSender sender_;
    OwnFigure own_;
    Vec2 viewpoint_{0};
    Blocks blocks_;
};

} // namespace populace::net

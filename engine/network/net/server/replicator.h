#pragma once

#include "net/protocol.h"
#include "net/server/hosted_world.h"
#include "net/snapshots/sender.h"

namespace populace::net {

/// Replication: turns the host's messages for one client into network messages on its connection.
class Replicator {
public:
    /// Sends everything that is waiting on the link, except a snapshot. That becomes due.
    void relay(ClientLink& link, const HostedWorld& hostedWorld, Connection& connection);
    void acknowledge(const SnapshotAck& ack) { sender_.acknowledge(ack); }
    /// Until it watches, it is told only where its own body is.
    void setWatching(bool watching) { watching_ = watching; }

    /// The frame of the snapshot that is due, or null.
    const std::shared_ptr<const Frame>& dueFrame() const { return dueFrame_; }
    void skipSnapshot() { dueFrame_.reset(); }
    /// The table holds the due frame. Several replicators may do this at once.
    std::vector<SnapshotPacket> encodeSnapshot(const EntityTable& entityTable);

private:
    void sendWorldInfo(const HostedWorld& hostedWorld, Connection& connection);
    void sendVisitors(const State& state, Inhabitant first, std::size_t count,
                      Connection& connection) const;
    void sendBlockChanges(const Blocks& blocks, Connection& connection);
    void sendNearEvents(const std::vector<Event>& events, Connection& connection);

    unsigned worldVersion_ = 0;
    std::optional<std::uint8_t> rosterVersion_;
    bool watching_ = false;
    SnapshotSender sender_;
    std::shared_ptr<const Frame> dueFrame_;
    OwnFigure own_;
    Vec2 viewpoint_{0};
    Blocks blocks_;
};

} // namespace populace::net

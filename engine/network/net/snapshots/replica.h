#pragma once

#include "net/snapshots/delta_encoding.h"
#include "net/snapshots/snapshot_packet.h"

#include <map>

namespace populace::net {

/// A client's copy of a running world, decoded from snapshot packets.
class Replica {
public:
    explicit Replica(std::uint8_t rosterVersion = 0) : ack_{rosterVersion} {}

    /// Returns false for a malformed packet. One with another roster version, or whose baselines
    /// are gone, is skipped.
    bool receivePacket(const SnapshotPacket& incoming);

    const SnapshotAck& ack() const { return ack_; }
    /// The newest packet, without its bits.
    const SnapshotPacket& newest() const { return newest_; }
    /// The frame at the newest tick, with this many figures. Those out of range or expired are
    /// absent.
    Frame frame(Inhabitant agents, std::size_t figures) const;

    struct Counts {
        std::uint64_t snapshots = 0;
        std::uint64_t updates = 0;
        std::uint64_t bits = 0;
    };
    const Counts& counts() const { return counts_; }

private:
    struct Received {
        std::uint32_t sequence = 0;
        Tick tick = 0;
        std::vector<std::pair<EntityKey, EntityState>> entities; ///< Sorted by key.
    };

    /// Null if the packet is not in the history.
    const Received* received(std::uint32_t sequence) const;
    void keep(Received packet);

    std::array<Received, 2 * baselineWindow> history_;
    SnapshotAck ack_;
    SnapshotPacket newest_;
    Counts counts_;
};

} // namespace populace::net

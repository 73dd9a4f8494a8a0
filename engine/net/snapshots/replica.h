#pragma once

#include "net/snapshots/difference.h"
#include "net/snapshots/glimpse.h"

#include <map>

namespace populace::net {

/// What a client has glimpsed of a running world.
class Replica {
public:
    explicit Replica(std::uint8_t rosterVersion = 0) : ack_{rosterVersion} {}

    /// False if it makes no sense. One of another cast, or whose baselines are gone, is passed
    /// over.
    bool receivePacket(const SnapshotPacket& incoming);

    const SnapshotAck& ack() const { return ack_; }
    /// The newest, less its bits.
    const SnapshotPacket& newest() const { return newest_; }
    /// At the newest tick, with so many figures. Whoever is out of range or of mind is absent.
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
        std::vector<std::pair<EntityKey, EntityState>> entities; ///< In order.
    };

    /// Null if it is not, or no longer, at hand.
    const Received* received(std::uint32_t sequence) const;
    void keep(Received packet);

    std::array<Received, 2 * baselineWindow> history_;
    SnapshotAck ack_;
    SnapshotPacket newest_;
    Counts counts_;
};

} // namespace populace::net

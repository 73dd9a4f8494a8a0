#pragma once

#include "net/snapshots/delta_encoding.h"
#include "net/snapshots/entity_table.h"
#include "net/snapshots/snapshot_packet.h"
#include "session/messages.h"

#include <unordered_map>

namespace populace::net {

/// Snapshot encoding for one client. It chooses entities by priority within a bandwidth budget
/// (interest management), and delta-encodes them against what that client has acknowledged.
class SnapshotSender {
public:
    /// The budget for each second of world time, with every header down to IPv4's.
    static constexpr float bytesPerSecond = 30'000;

    explicit SnapshotSender(std::uint8_t rosterVersion = 0) : rosterVersion_(rosterVersion) {}

    /// Entities near `viewpoint` come first. There is always at least one packet.
    std::vector<SnapshotPacket> encodeSnapshot(const EntityTable& entityTable, const OwnFigure& own,
                                               Vec2 viewpoint);
    /// A packet with only the client's own body.
    SnapshotPacket emptyPacket(Tick tick, const OwnFigure& own);
    void acknowledge(const SnapshotAck& ack);
    /// Charges another message to the budget.
    void charge(std::size_t bytes) { credit_ -= static_cast<float>(bytes); }

private:
    struct Candidate {
        float priority = 0;
        std::uint32_t row = 0;
    };
    struct Update {
        std::uint32_t row = 0;
        std::uint32_t baseline = 0; ///< A sequence, or zero.
        EntityState expected;
        std::size_t bits = 0;
    };
    struct Sent {
        std::uint32_t sequence = 0;
        Tick tick = 0;
        std::vector<std::pair<EntityKey, EntityState>> entities;
    };
    struct Baseline {
        std::uint32_t sequence = 0;
        Tick tick = 0;
        EntityState entity;
    };

    Tick& lastSentOf(EntityKey key);
    std::vector<Candidate> candidatesOf(const EntityTable& entityTable, Vec2 viewpoint);
    Update updateOf(const EntityTable& entityTable, std::uint32_t row) const;
    std::vector<Update> choose(const EntityTable& entityTable, Vec2 viewpoint);

    std::uint8_t rosterVersion_;
    std::uint32_t sequence_ = 0;
    std::optional<Tick> paidUntil_;
    float credit_ = 0; ///< In bytes.
    float range_ = 40;
    std::array<std::vector<Tick>, 4> lastSent_; ///< By entity kind and index.
    std::array<Sent, baselineWindow> unacknowledged_;
    std::unordered_map<EntityKey, Baseline> baselines_;
};

} // namespace populace::net

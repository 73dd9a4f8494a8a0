#pragma once

#include "net/snapshots/delta_encoding.h"
#include "net/snapshots/entity_table.h"
#include "net/snapshots/snapshot_packet.h"
#include "session/messages.h"

namespace populace::net {

/// Snapshot encoding for one client. It chooses entities by priority within a bandwidth budget
/// (interest management), and delta-encodes them against what that client has acknowledged.
class SnapshotSender {
public:
    /// The budget for each second of world time, with every header down to IPv4's.
    static constexpr float bytesPerSecond = 30'000;

    explicit SnapshotSender(std::uint8_t rosterVersion = 0) : rosterVersion_(rosterVersion) {}

    /// Entities near `viewpoint` come first. There is always at least one packet. The table must be
    /// the same one in every call.
    std::vector<SnapshotPacket> encodeSnapshot(const EntityTable& entityTable, const OwnFigure& own,
                                               Vec2 viewpoint);
    /// A packet with only the client's own body.
    SnapshotPacket emptyPacket(Tick tick, const OwnFigure& own);
    void acknowledge(const SnapshotAck& ack);
    /// Charges another message to the budget.
    void charge(std::size_t bytes) { credit_ -= static_cast<float>(bytes); }

private:
    /// An entity within range, which may be sent.
    struct Candidate {
        std::uint32_t row = 0;
        std::uint32_t rank = 0;     ///< The lowest is the most urgent.
        std::uint32_t baseline = 0; ///< A sequence, or zero.
        std::uint32_t bits = 0;     ///< Zero unless it is chosen.
    };
    struct SentPacket {
        std::uint32_t sequence = 0;
        EntityTable::Version version = 0;
        std::vector<EntityKey> unacknowledged;
    };
    /// What the client has of one entity.
    struct Known {
        Tick lastSent = -ticksPerSecond;
        std::uint32_t baseline = 0; ///< The last sequence with it that was acknowledged, or zero.
    };

    std::vector<Candidate> candidatesOf(const EntityTable& entityTable, Vec2 viewpoint);
    EntityTable::Version versionOf(std::uint32_t sequence) const {
        return sequence == 0 ? 0 : sent_[sequence % baselineWindow].version;
    }
    std::vector<Candidate> choose(const EntityTable& entityTable, Vec2 viewpoint);

    std::uint8_t rosterVersion_;
    std::uint32_t sequence_ = 0;
    std::optional<Tick> paidUntil_;
    float credit_ = 0; ///< In bytes.
    float range_ = 40;
    ByEntity<Known> known_;
    std::array<SentPacket, baselineWindow> sent_;
};

} // namespace populace::net

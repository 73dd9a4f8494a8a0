#include "net/snapshots/sender.h"

#include "net/transport/connection.h"

#include <numeric>

namespace populace::net {
namespace {

/// The range shrinks until about so many agents are in it.
constexpr std::size_t maxInView = 1200;
constexpr float maxRange = 250;
/// Nearer than this, everything matters alike.
constexpr float nearRange = 6;
/// Visitors and loose props are prioritized as if they were no further away than this.
constexpr float priorityRange = 20;
/// Whatever has waited so long goes first.
constexpr Tick overdue = ticksPerSecond;

constexpr std::size_t headerBytes = 48;
constexpr std::size_t bitsPerPacket = 8 * (maxUnreliableSize - headerBytes);
/// Our header, the encryption overhead, and the headers of ENet, UDP and IPv4.
constexpr float packetOverhead = headerBytes + Cipher::overhead + 12 + 28;
constexpr std::size_t usualKeyBits = 14;
constexpr std::size_t maxKeyBits = 70;
constexpr std::size_t maxUpdates = 1000;

constexpr std::uint32_t rankCount = 160;

/// Priorities within a tenth of each other share a rank, so that candidates can be sorted by
/// counting. The rank comes from the float's exponent and its next three bits.
std::uint32_t rankOf(float priority) {
    constexpr std::uint32_t highest = std::bit_cast<std::uint32_t>(8.F) >> 20U;
    return std::min(highest - (std::bit_cast<std::uint32_t>(priority) >> 20U), rankCount - 1);
}

/// It has no branch to mispredict, since it runs over every agent for each client.
std::vector<std::uint32_t> rowsWithin(std::span<const Vec2> positions, Vec2 centre, float range) {
    std::vector<std::uint32_t> rows;
    std::array<std::uint32_t, 256> batch{};
    for (std::size_t begin = 0; begin < positions.size(); begin += batch.size()) {
        std::size_t count = 0;
        for (std::size_t row = begin; row < std::min(begin + batch.size(), positions.size());
             ++row) {
            batch[count] = static_cast<std::uint32_t>(row);
            count += lengthSquared(positions[row] - centre) < square(range) ? 1U : 0U;
        }
        rows.insert(rows.end(), batch.begin(), batch.begin() + count);
    }
    return rows;
}

} // namespace

std::vector<SnapshotSender::Candidate> SnapshotSender::candidatesOf(const EntityTable& entityTable,
                                                                    Vec2 viewpoint) {
    const std::vector<std::uint32_t> near =
        rowsWithin(std::span(entityTable.positions).first(entityTable.agents()), viewpoint, range_);
    const float crowding = static_cast<float>(near.size()) / maxInView;
    range_ = std::clamp(range_ / std::clamp(std::sqrt(std::sqrt(crowding)), 0.95F, 1.3F), nearRange,
                        maxRange);

    std::vector<Candidate> candidates;
    candidates.reserve(near.size() + entityTable.keys.size() - entityTable.agents());
    const Tick now = entityTable.tick();
    const auto consider = [&](std::uint32_t row, float furthest) {
        const Known& known = known_[entityTable.keys[row]];
        const Tick waited = std::clamp(now - known.lastSent, 0, 4 * overdue);
        const float squared = std::clamp(lengthSquared(entityTable.positions[row] - viewpoint),
                                         square(nearRange), square(furthest));
        const float priority =
            static_cast<float>(waited) / squared + (waited >= overdue ? 1 / square(nearRange) : 0);
        candidates.push_back({row, rankOf(priority), known.baseline});
    };
    for (const std::uint32_t row : near) {
        consider(row, maxRange);
    }
    for (std::size_t row = entityTable.agents(); row < entityTable.keys.size(); ++row) {
        consider(static_cast<std::uint32_t>(row), priorityRange);
    }
    return candidates;
}

/// The most urgent candidates that the budget allows, in the order of their keys.
std::vector<SnapshotSender::Candidate> SnapshotSender::choose(const EntityTable& entityTable,
                                                              Vec2 viewpoint) {
    constexpr std::uint32_t packetsToCome = 8;
    std::vector<Candidate> candidates = candidatesOf(entityTable, viewpoint);
    std::array<std::uint32_t, rankCount> starts{};
    for (const Candidate& candidate : candidates) {
        ++starts[candidate.rank];
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    std::vector<Candidate*> byRank(candidates.size());
    for (Candidate& candidate : candidates) {
        byRank[starts[candidate.rank]++] = &candidate;
    }

    const float packets = std::ceil(credit_ / (maxDatagramSize + 28));
    float bits = 8 * (credit_ - packets * packetOverhead);
    for (std::size_t i = 0; bits > 0 && i < std::min(byRank.size(), maxUpdates); ++i) {
        Candidate& chosen = *byRank[i];
        if (sequence_ + packetsToCome - chosen.baseline >= baselineWindow ||
            !entityTable.remembers(versionOf(chosen.baseline))) {
            chosen.baseline = 0;
        }
        chosen.bits = static_cast<std::uint32_t>(
            entityTable.bitsOfDelta(chosen.row, versionOf(chosen.baseline)));
        bits -= static_cast<float>(chosen.bits + usualKeyBits);
    }
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.bits == 0; });
    return candidates;
}

SnapshotPacket SnapshotSender::emptyPacket(Tick tick, const OwnFigure& own) {
    ++sequence_;
    SentPacket& sent = sent_[sequence_ % baselineWindow];
    sent.sequence = sequence_;
    sent.unacknowledged.clear();
    return {rosterVersion_, sequence_, tick, range_, own.visitor, own.figure.position, own.asOf};
}

std::vector<SnapshotPacket> SnapshotSender::encodeSnapshot(const EntityTable& entityTable,
                                                           const OwnFigure& own, Vec2 viewpoint) {
    const Tick now = entityTable.tick();
    const Tick elapsed = std::clamp(now - paidUntil_.value_or(now - 2), 0, 4);
    paidUntil_ = now;
    // Only debts carry over, so that no snapshot is larger than its share.
    credit_ = std::min(credit_, 0.F) + bytesPerSecond * static_cast<float>(elapsed) * tickSeconds;

    const std::vector<Candidate> updates = choose(entityTable, viewpoint);
    std::vector<SnapshotPacket> encoded;
    for (auto update = updates.begin(); encoded.empty() || update != updates.end();) {
        SnapshotPacket& packet = encoded.emplace_back(emptyPacket(now, own));
        SentPacket& sent = sent_[sequence_ % baselineWindow];
        sent.version = entityTable.version();
        BitWriter writer;
        writer.bytes.reserve(maxUnreliableSize);
        for (EntityKey next = 0;
             update != updates.end() && writer.count + update->bits + maxKeyBits <= bitsPerPacket;
             ++update, ++packet.count) {
            const EntityKey key = entityTable.keys[update->row];
            writeGolomb(writer, key - std::exchange(next, key + 1), gapOrder);
            writeGolomb(writer, update->baseline == 0 ? 0 : sequence_ - update->baseline, ageOrder);
            entityTable.writeRow(writer, update->row, versionOf(update->baseline));
            sent.unacknowledged.push_back(key);
            known_[key].lastSent = now;
        }
        packet.bits = std::move(writer.bytes);
        credit_ -= static_cast<float>(packet.bits.size()) + packetOverhead;
    }
    return encoded;
}

void SnapshotSender::acknowledge(const SnapshotAck& ack) {
    for (std::uint32_t back = 0; back < 32 && ack.rosterVersion == rosterVersion_; ++back) {
        SentPacket& sent = sent_[(ack.newest - back) % baselineWindow];
        if ((ack.ackBits >> back & 1U) == 0 || sent.sequence != ack.newest - back) {
            continue;
        }
        for (const EntityKey key : sent.unacknowledged) {
            std::uint32_t& baseline = known_[key].baseline;
            baseline = std::max(baseline, sent.sequence);
        }
        sent.unacknowledged.clear();
    }
}

} // namespace populace::net

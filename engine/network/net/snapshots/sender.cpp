#include "net/snapshots/sender.h"

#include "net/transport/connection.h"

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

} // namespace

Tick& SnapshotSender::lastSentOf(EntityKey key) {
    std::vector<Tick>& ticks = lastSent_.at(static_cast<std::size_t>(entityKindOf(key)));
    if (indexOf(key) >= ticks.size()) {
        ticks.resize(indexOf(key) + 1, -overdue);
    }
    return ticks[indexOf(key)];
}

std::vector<SnapshotSender::Candidate> SnapshotSender::candidatesOf(const EntityTable& entityTable,
                                                                    Vec2 viewpoint) {
    std::vector<Candidate> candidates;
    const auto consider = [&](std::size_t row, float squared) {
        const Tick waited =
            std::min(entityTable.tick() - lastSentOf(entityTable.keys[row]), 4 * overdue);
        const float nearness = 1 / std::max(squared, square(nearRange));
        candidates.push_back({static_cast<float>(waited) * nearness +
                                  (waited >= overdue ? 1 / square(nearRange) : 0),
                              static_cast<std::uint32_t>(row)});
    };
    const float within = square(range_);
    for (std::size_t row = 0; row < entityTable.agents(); ++row) {
        if (const float squared = lengthSquared(entityTable.positions[row] - viewpoint);
            squared < within) {
            consider(row, squared);
        }
    }
    const float crowding = static_cast<float>(candidates.size()) / maxInView;
    range_ = std::clamp(range_ / std::clamp(std::sqrt(std::sqrt(crowding)), 0.95F, 1.3F), nearRange,
                        maxRange);
    for (std::size_t row = entityTable.agents(); row < entityTable.keys.size(); ++row) {
        consider(row, std::min(lengthSquared(entityTable.positions[row] - viewpoint),
                               square(priorityRange)));
    }
    return candidates;
}

SnapshotSender::Update SnapshotSender::updateOf(const EntityTable& entityTable,
                                                std::uint32_t row) const {
    constexpr std::uint32_t packetsToCome = 8;
    Update update{row};
    if (const auto known = baselines_.find(entityTable.keys[row]);
        known != baselines_.end() &&
        sequence_ + packetsToCome - known->second.sequence < baselineWindow) {
        update.baseline = known->second.sequence;
        update.expected =
            extrapolate(known->second.entity, entityTable.tick() - known->second.tick);
    }
    BitCounter counter;
    writeDelta(counter, entityTable.states[row], update.expected);
    update.bits = counter.count;
    return update;
}

/// The updates of highest priority that the budget allows, in the order of their keys.
std::vector<SnapshotSender::Update> SnapshotSender::choose(const EntityTable& entityTable,
                                                           Vec2 viewpoint) {
    std::vector<Candidate> candidates = candidatesOf(entityTable, viewpoint);
    std::vector<Update> updates;
    const float packets = std::ceil(credit_ / (maxDatagramSize + 28));
    float bits = 8 * (credit_ - packets * packetOverhead);
    std::ranges::make_heap(candidates, {}, &Candidate::priority);
    while (bits > 0 && !candidates.empty() && updates.size() < maxUpdates) {
        std::ranges::pop_heap(candidates, {}, &Candidate::priority);
        updates.push_back(updateOf(entityTable, candidates.back().row));
        candidates.pop_back();
        bits -= static_cast<float>(updates.back().bits + usualKeyBits);
    }
    std::ranges::sort(updates, {}, &Update::row);
    return updates;
}

SnapshotPacket SnapshotSender::emptyPacket(Tick tick, const OwnFigure& own) {
    ++sequence_;
    Sent& sent = unacknowledged_[sequence_ % baselineWindow];
    sent = {sequence_, tick};
    if (sequence_ % baselineWindow == 0) {
        std::erase_if(baselines_, [&](const auto& known) {
            return sequence_ - known.second.sequence >= baselineWindow;
        });
    }
    return {rosterVersion_, sequence_, tick, range_, own.visitor, own.figure.position, own.asOf};
}

std::vector<SnapshotPacket> SnapshotSender::encodeSnapshot(const EntityTable& entityTable,
                                                           const OwnFigure& own, Vec2 viewpoint) {
    const Tick now = entityTable.tick();
    const Tick elapsed = std::clamp(now - paidUntil_.value_or(now - 2), 0, 4);
    paidUntil_ = now;
    // Only debts carry over, so that no snapshot is larger than its share.
    credit_ = std::min(credit_, 0.F) + bytesPerSecond * static_cast<float>(elapsed) * tickSeconds;

    const std::vector<Update> updates = choose(entityTable, viewpoint);
    std::vector<SnapshotPacket> encoded;
    for (auto update = updates.begin(); encoded.empty() || update != updates.end();) {
        SnapshotPacket& packet = encoded.emplace_back(emptyPacket(now, own));
        BitWriter writer;
        for (EntityKey next = 0;
             update != updates.end() && writer.count + update->bits + maxKeyBits <= bitsPerPacket;
             ++update, ++packet.count) {
            const EntityKey key = entityTable.keys[update->row];
            writeGolomb(writer, key - std::exchange(next, key + 1), gapOrder);
            writeGolomb(writer, update->baseline == 0 ? 0 : sequence_ - update->baseline, ageOrder);
            writeDelta(writer, entityTable.states[update->row], update->expected);
            unacknowledged_[sequence_ % baselineWindow].entities.emplace_back(
                key, entityTable.states[update->row]);
            lastSentOf(key) = now;
        }
        packet.bits = std::move(writer.bytes);
        credit_ -= static_cast<float>(packet.bits.size()) + packetOverhead;
    }
    return encoded;
}

void SnapshotSender::acknowledge(const SnapshotAck& ack) {
    for (std::uint32_t back = 0; back < 32 && ack.rosterVersion == rosterVersion_; ++back) {
        Sent& sent = unacknowledged_[(ack.newest - back) % baselineWindow];
        if ((ack.ackBits >> back & 1U) == 0 || sent.sequence != ack.newest - back) {
            continue;
        }
        for (auto& [key, entity] : std::exchange(sent.entities, {})) {
            if (Baseline& known = baselines_[key]; known.sequence < sent.sequence) {
                known = {sent.sequence, sent.tick, std::move(entity)};
            }
        }
    }
}

} // namespace populace::net

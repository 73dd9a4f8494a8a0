#include "net/snapshots/sender.h"

#include "net/line/line.h"

namespace populace::net {
namespace {

/// The range shrinks until about so many agents are in it.
constexpr std::size_t mostInView = 1200;
constexpr float longestRange = 250;
/// Nearer than this, everything matters alike.
constexpr float armsLength = 6;
/// Visitors and loose things are never taken for further away than this.
constexpr float ofInterest = 20;
/// Whatever has waited so long goes first.
constexpr Tick overdue = ticksPerSecond;

constexpr std::size_t headerBytes = 48;
constexpr std::size_t bitsPerGlimpse = 8 * (largestUnreliable - headerBytes);
/// Our header, the seal, and the headers of ENet, UDP and IPv4.
constexpr float wrapping = headerBytes + Cipher::overhead + 12 + 28;
constexpr std::size_t usualKeyBits = 14;
constexpr std::size_t mostKeyBits = 70;
constexpr std::size_t mostUpdates = 1000;

} // namespace

Tick& SnapshotSender::lastSentOf(Key key) {
    std::vector<Tick>& ticks = lastSent_.at(static_cast<std::size_t>(subjectOf(key)));
    if (indexOf(key) >= ticks.size()) {
        ticks.resize(indexOf(key) + 1, -overdue);
    }
    return ticks[indexOf(key)];
}

std::vector<SnapshotSender::Candidate> SnapshotSender::candidatesOf(const Census& census,
                                                                    Vec2 viewpoint) {
    std::vector<Candidate> candidates;
    const auto consider = [&](std::size_t row, float squared) {
        const Tick waited = std::min(census.tick() - lastSentOf(census.keys[row]), 4 * overdue);
        const float nearness = 1 / std::max(squared, square(armsLength));
        candidates.push_back({static_cast<float>(waited) * nearness +
                                  (waited >= overdue ? 1 / square(armsLength) : 0),
                              static_cast<std::uint32_t>(row)});
    };
    const float within = square(range_);
    for (std::size_t row = 0; row < census.agents(); ++row) {
        if (const float squared = lengthSquared(census.places[row] - viewpoint); squared < within) {
            consider(row, squared);
        }
    }
    const float crowding = static_cast<float>(candidates.size()) / mostInView;
    range_ = std::clamp(range_ / std::clamp(std::sqrt(std::sqrt(crowding)), 0.95F, 1.3F),
                        armsLength, longestRange);
    for (std::size_t row = census.agents(); row < census.keys.size(); ++row) {
        consider(row, std::min(lengthSquared(census.places[row] - viewpoint), square(ofInterest)));
    }
    return candidates;
}

SnapshotSender::Update SnapshotSender::updateOf(const Census& census, std::uint32_t row) const {
    constexpr std::uint32_t packetsToCome = 8;
    Update update{row};
    if (const auto known = baselines_.find(census.keys[row]);
        known != baselines_.end() &&
        sequence_ + packetsToCome - known->second.sequence < baselineWindow) {
        update.baseline = known->second.sequence;
        update.expected = expectedOf(known->second.sighting, census.tick() - known->second.tick);
    }
    BitCounter counter;
    putDifference(counter, census.sightings[row], update.expected);
    update.bits = counter.count;
    return update;
}

/// The most urgent that the credit pays for, in the order of their keys.
std::vector<SnapshotSender::Update> SnapshotSender::choose(const Census& census, Vec2 viewpoint) {
    std::vector<Candidate> candidates = candidatesOf(census, viewpoint);
    std::vector<Update> updates;
    const float packets = std::ceil(credit_ / (largestDatagram + 28));
    float bits = 8 * (credit_ - packets * wrapping);
    std::ranges::make_heap(candidates, {}, &Candidate::urgency);
    while (bits > 0 && !candidates.empty() && updates.size() < mostUpdates) {
        std::ranges::pop_heap(candidates, {}, &Candidate::urgency);
        updates.push_back(updateOf(census, candidates.back().row));
        candidates.pop_back();
        bits -= static_cast<float>(updates.back().bits + usualKeyBits);
    }
    std::ranges::sort(updates, {}, &Update::row);
    return updates;
}

Glimpse SnapshotSender::bareGlimpse(Tick tick, const OwnFigure& own) {
    ++sequence_;
    Sent& sent = unacknowledged_[sequence_ % baselineWindow];
    sent = {sequence_, tick};
    if (sequence_ % baselineWindow == 0) {
        std::erase_if(baselines_, [&](const auto& known) {
            return sequence_ - known.second.sequence >= baselineWindow;
        });
    }
    return {cast_, sequence_, tick, range_, own.visitor, own.figure.position, own.asOf};
}

std::vector<Glimpse> SnapshotSender::glimpsesOf(const Census& census, const OwnFigure& own,
                                                Vec2 viewpoint) {
    const Tick now = census.tick();
    const Tick elapsed = std::clamp(now - paidUntil_.value_or(now - 2), 0, 4);
    paidUntil_ = now;
    // Only debts carry over, so that no snapshot is larger than its share.
    credit_ = std::min(credit_, 0.F) + bytesPerSecond * static_cast<float>(elapsed) * tickSeconds;

    const std::vector<Update> updates = choose(census, viewpoint);
    std::vector<Glimpse> glimpses;
    for (auto update = updates.begin(); glimpses.empty() || update != updates.end();) {
        Glimpse& glimpse = glimpses.emplace_back(bareGlimpse(now, own));
        BitWriter writer;
        for (Key next = 0;
             update != updates.end() && writer.count + update->bits + mostKeyBits <= bitsPerGlimpse;
             ++update, ++glimpse.count) {
            const Key key = census.keys[update->row];
            putNumber(writer, key - std::exchange(next, key + 1), gapOrder);
            putNumber(writer, update->baseline == 0 ? 0 : sequence_ - update->baseline, ageOrder);
            putDifference(writer, census.sightings[update->row], update->expected);
            unacknowledged_[sequence_ % baselineWindow].things.emplace_back(
                key, census.sightings[update->row]);
            lastSentOf(key) = now;
        }
        glimpse.bits = std::move(writer.bytes);
        credit_ -= static_cast<float>(glimpse.bits.size()) + wrapping;
    }
    return glimpses;
}

void SnapshotSender::take(const Receipt& receipt) {
    for (std::uint32_t back = 0; back < 32 && receipt.cast == cast_; ++back) {
        Sent& sent = unacknowledged_[(receipt.newest - back) % baselineWindow];
        if ((receipt.earlier >> back & 1U) == 0 || sent.sequence != receipt.newest - back) {
            continue;
        }
        for (auto& [key, sighting] : std::exchange(sent.things, {})) {
            if (Baseline& known = baselines_[key]; known.sequence < sent.sequence) {
                known = {sent.sequence, sent.tick, std::move(sighting)};
            }
        }
    }
}

} // namespace populace::net

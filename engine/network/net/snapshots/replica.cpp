#include "net/snapshots/replica.h"

namespace populace::net {
namespace {

/// How long an entity is extrapolated without an update, and when it is dropped.
constexpr Tick maxExtrapolationTicks = 3 * ticksPerSecond / 2;
constexpr Tick expiryTicks = 4 * ticksPerSecond;

} // namespace

const Replica::Received* Replica::received(std::uint32_t sequence) const {
    const Received& slot = history_[sequence % history_.size()];
    return slot.sequence == sequence ? &slot : nullptr;
}

bool Replica::receivePacket(const SnapshotPacket& incoming) {
    if (incoming.rosterVersion != ack_.rosterVersion ||
        incoming.sequence + baselineWindow <= ack_.newest) {
        return true;
    }
    BitReader reader{incoming.bits};
    Received packet{incoming.sequence, incoming.tick};
    reader.ok = incoming.tick >= 0 && incoming.sequence != 0;
    for (EntityKey next = 0; packet.entities.size() < incoming.count && reader.ok;) {
        const EntityKey key = next + readGolomb(reader, gapOrder);
        reader.ok = reader.ok && key >= next && key < keyOf(EntityKind::String, 0xffffff);
        EntityState expected;
        if (const std::uint32_t age = readGolomb(reader, ageOrder); age > 0) {
            const Received* baseline = received(incoming.sequence - age);
            if (baseline == nullptr) {
                return reader.ok;
            }
            const auto known = std::ranges::equal_range(baseline->entities, key, {},
                                                        &std::pair<EntityKey, EntityState>::first);
            if (known.empty()) {
                return false;
            }
            expected = extrapolate(known.front().second, incoming.tick - baseline->tick);
        }
        packet.entities.emplace_back(key, readDelta(reader, std::move(expected)));
        next = key + 1;
    }
    if (!reader.ok) {
        return false;
    }
    counts_.updates += incoming.count;
    counts_.bits += reader.count;
    if (incoming.sequence > newest_.sequence) {
        counts_.snapshots += incoming.tick != newest_.tick || newest_.sequence == 0 ? 1 : 0;
        (newest_ = incoming).bits.clear();
    }
    keep(std::move(packet));
    return true;
}

void Replica::keep(Received packet) {
    if (packet.sequence > ack_.newest) {
        const std::uint32_t ahead = packet.sequence - std::exchange(ack_.newest, packet.sequence);
        ack_.ackBits = ahead < 32 ? ack_.ackBits << ahead : 0;
    }
    if (const std::uint32_t back = ack_.newest - packet.sequence; back < 32) {
        ack_.ackBits |= 1U << back;
    }
    history_[packet.sequence % history_.size()] = std::move(packet);
}

Frame Replica::frame(Inhabitant agents, std::size_t figures) const {
    struct Seen {
        EntityKey key;
        Tick age;
        const EntityState* entity;
    };
    std::vector<Seen> latest;
    std::vector<bool> figuresSeen(figures);
    for (std::uint32_t back = 0; back < history_.size(); ++back) {
        const Received* packet = received(newest_.sequence - back);
        if (packet == nullptr || newest_.tick - packet->tick > expiryTicks) {
            continue;
        }
        for (const auto& [key, entity] : packet->entities) {
            if (key >= figures || !figuresSeen[key]) {
                latest.push_back({key, newest_.tick - packet->tick, &entity});
            }
            if (key < figures) {
                figuresSeen[key] = true;
            }
        }
    }
    std::ranges::stable_sort(latest, {}, &Seen::key);
    latest.erase(std::ranges::unique(latest, {}, &Seen::key).begin(), latest.end());

    Frame frame{newest_.tick, std::vector<Figure>(figures, {.mode = Mode::Absent})};
    frame.dynamics.seconds = secondsAt(frame.tick);
    for (const auto& [key, age, entity] : latest) {
        const float distance = glm::length(onGround(entity->position() - newest_.position));
        if (key >= agents || age < maxExtrapolationTicks || distance < newest_.range) {
            addEntityToFrame(frame, key, *entity,
                             static_cast<float>(std::clamp(age, 0, maxExtrapolationTicks)) *
                                 tickSeconds);
        }
    }
    std::ranges::stable_sort(frame.props, {}, &PropPose::id);
    std::ranges::stable_sort(frame.dynamics.bodies, {}, &BodyPose::id);
    return frame;
}

} // namespace populace::net

#pragma once

#include "tick/command.h"
#include "tick/time.h"

namespace populace::net {

/// In ticks: what a client should `Watch` at, for 15 snapshots a second.
constexpr Tick snapshotEvery = 2;

/// One packet of a snapshot. It needs no other packet of that snapshot.
struct SnapshotPacket {
    std::uint8_t rosterVersion = 0; ///< As in the `WorldInfo` whose indices it uses.
    std::uint32_t sequence = 0;
    Tick tick = 0;
    float range = 0; ///< Beyond it, agents are not sent.

    // The client's own body, unquantized, for client prediction.
    Inhabitant own = nobody;
    Vec3 position{0};
    double asOf = 0;

    std::uint16_t count = 0;
    /// For each entity: its key, the age of its baseline in packets or zero, and its delta.
    std::string bits;

    auto members() {
        return std::tie(rosterVersion, sequence, tick, range, own, position, asOf, count, bits);
    }
};

/// Acknowledges the snapshot packets that have arrived.
struct SnapshotAck {
    std::uint8_t rosterVersion = 0;
    std::uint32_t newest = 0;
    std::uint32_t ackBits = 0; ///< A bit for each packet, counted back from the newest.

    auto members() { return std::tie(rosterVersion, newest, ackBits); }
};

} // namespace populace::net

#include "net/server/snapshot_dispatcher.h"

namespace populace::net {

bool SnapshotThrottle::admits(Clock::duration lag) {
    constexpr auto tick = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
    constexpr int mostSkipped = 3;
    // Where snapshots are cheap, the world itself is too heavy, and skipping them would not help.
    const bool skips = lag > tick && cost_ > tick / 5 && skipped_ < mostSkipped;
    skipped_ = skips ? skipped_ + 1 : 0;
    return !skips;
}

void SnapshotDispatcher::dispatch(std::list<ClientSession>& sessions, HostedWorld& hostedWorld,
                                  Clock::duration lag) {
    std::vector<ClientSession*> due;
    for (ClientSession& session : sessions) {
        if (session.replicator().dueFrame()) {
            due.push_back(&session);
        }
    }
    if (due.empty()) {
        return;
    }
    if (!throttle_.admits(lag)) {
        for (ClientSession* session : due) {
            session->replicator().skipSnapshot();
        }
        return;
    }
    const Clock::time_point began = Clock::now();
    // All have the same frame, unless the world was changed within the tick.
    for (std::span rest(due); !rest.empty();) {
        const std::shared_ptr<const Frame> frame = rest.front()->replicator().dueFrame();
        const auto others = std::ranges::partition(rest, [&](ClientSession* session) {
            return session->replicator().dueFrame() == frame;
        });
        send(rest.first(rest.size() - others.size()), hostedWorld.entityTableOf(frame));
        rest = rest.last(others.size());
    }
    throttle_.setCost(Clock::now() - began);
}

void SnapshotDispatcher::send(std::span<ClientSession* const> sessions,
                              const EntityTable& entityTable) const {
    constexpr std::uint32_t grain = 16;
    std::vector<std::vector<SnapshotPacket>> encoded(sessions.size());
    threads_.run([&] {
        parallelFor(
            static_cast<std::uint32_t>(sessions.size()),
            [&](std::uint32_t i) {
                encoded[i] = sessions[i]->replicator().encodeSnapshot(entityTable);
            },
            grain);
    });
    for (std::size_t i = 0; i < sessions.size(); ++i) {
        for (SnapshotPacket& packet : encoded[i]) {
            sendToClient(sessions[i]->connection(), std::move(packet));
        }
    }
}

} // namespace populace::net

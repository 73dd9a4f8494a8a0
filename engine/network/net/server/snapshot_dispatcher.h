#pragma once

#include "net/server/client_session.h"
#include "sim/parallel.h"

#include <list>

namespace populace::net {

/// Decides which snapshots an overloaded server leaves out, so that the world keeps its pace.
class SnapshotThrottle {
public:
    /// Whether to send the snapshots that are due, when the tick is `lag` behind its schedule.
    bool admits(Clock::duration lag);
    /// How long the last snapshots took, for all clients together.
    void setCost(Clock::duration cost) { cost_ = cost; }

private:
    Clock::duration cost_{};
    int skipped_ = 0;
};

/// Encodes the clients' due snapshots in parallel, and sends them.
class SnapshotDispatcher {
public:
    explicit SnapshotDispatcher(int threads) : threads_(threads) {}

    void dispatch(std::list<ClientSession>& sessions, HostedWorld& hostedWorld,
                  Clock::duration lag);

private:
    void send(std::span<ClientSession* const> sessions, const EntityTable& entityTable) const;

    ThreadPool threads_;
    SnapshotThrottle throttle_;
};

} // namespace populace::net

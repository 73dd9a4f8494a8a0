#pragma once

#include "net/client/remote_visit.h"

namespace populace::net {

/// A load-test client that wanders about, and steers as often as a player does.
class Bot {
public:
    Bot(const ConnectOptions& connectOptions, WorldCache& worldCache, unsigned number);

    void pump();
    void leave() { remoteVisit_.leave(); }

    const RemoteVisit& remoteVisit() const { return remoteVisit_; }
    /// Whether it has the world, and has seen itself in it.
    bool joined() const { return joinedAt_.has_value(); }

    /// Averages since it joined.
    struct Rates {
        double snapshots = 0;
        double bytes = 0;
    };
    Rates perSecond() const;

private:
    void steer(Clock::time_point now);

    RemoteVisit remoteVisit_;
    Random random_;
    Clock::time_point born_ = Clock::now();
    Clock::time_point steered_;
    std::optional<Clock::time_point> joinedAt_;
    Vec2 goal_{0};
    std::int64_t stroll_ = -1;
    // Accumulated from the visit's counters, which restart with each connection and roster version.
    std::uint64_t snapshots_ = 0;
    std::uint64_t bytes_ = 0;
    std::array<std::uint64_t, 2> lastCounts_{};
};

} // namespace populace::net

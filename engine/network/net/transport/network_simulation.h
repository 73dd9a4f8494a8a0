#pragma once

#include <chrono>
#include <deque>
#include <random>
#include <string>

struct _ENetAddress; // NOLINT(readability-identifier-naming): it is ENet's.

namespace populace::net {

/// Simulated packet loss and latency, in each direction.
struct NetworkSimulation {
    double loss = 0; ///< The fraction of datagrams that are dropped.
    std::chrono::milliseconds latency{0};

    bool any() const { return loss > 0 || latency.count() > 0; }
};

/// A proxy on loopback between one client and its server, which drops and delays their datagrams.
class LossyRelay {
public:
    /// Replaces `server` with the relay's own address.
    LossyRelay(_ENetAddress& server, NetworkSimulation networkSimulation);
    LossyRelay(const LossyRelay&) = delete;
    LossyRelay& operator=(const LossyRelay&) = delete;
    ~LossyRelay();

    void pump();

private:
    struct Side {
        int socket = -1;
        std::uint32_t host = 0;
        std::uint16_t port = 0;
        std::deque<std::pair<std::chrono::steady_clock::time_point, std::string>> outgoing;
    };

    void forward(Side& from, Side& to);

    NetworkSimulation networkSimulation_;
    std::minstd_rand random_{std::random_device()()};
    Side client_;
    Side server_;
};

} // namespace populace::net

#pragma once

#include <chrono>
#include <deque>
#include <random>
#include <string>

struct _ENetAddress; // NOLINT(readability-identifier-naming): it is ENet's.

namespace populace::net {

/// What is done to a link on purpose, in each direction.
struct Spoilage {
    double loss = 0; ///< A share of the datagrams.
    std::chrono::milliseconds latency{0};

    bool any() const { return loss > 0 || latency.count() > 0; }
};

/// Stands on loopback between one caller and its server, and loses and delays their datagrams.
class Relay {
public:
    /// Changes the address to its own.
    Relay(_ENetAddress& server, Spoilage spoilage);
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;
    ~Relay();

    void pump();

private:
    struct Side {
        int socket = -1;
        std::uint32_t host = 0;
        std::uint16_t port = 0;
        std::deque<std::pair<std::chrono::steady_clock::time_point, std::string>> outgoing;
    };

    void carry(Side& from, Side& to);

    Spoilage spoilage_;
    std::minstd_rand random_{std::random_device()()};
    Side caller_;
    Side server_;
};

} // namespace populace::net

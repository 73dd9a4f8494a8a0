#pragma once

#include "net/protocol.h"

namespace populace::net {

/// Limits how much one client may ask of the server: a token bucket that refills with time.
class RateLimiter {
public:
    enum class Decision { Granted, Refused, Flooding };

    /// A refused message still costs a little, so that a flood ends in `Flooding`.
    Decision spend(const ToServer& message, Clock::time_point now);
    /// Pays for one more chunk of a blob, if there are enough points to spare.
    bool spendOnChunk(Clock::time_point now);

private:
    static constexpr double capacity = 1000;
    static constexpr double refillPerSecond = 300;

    void refill(Clock::time_point now);

    double points_ = capacity;
    std::optional<Clock::time_point> refilled_;
};

} // namespace populace::net

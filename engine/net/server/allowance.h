#pragma once

#include "net/protocol.h"

namespace populace::net {

/// How much one caller may ask of the server: a bucket of points that refills with time.
class RateLimiter {
public:
    enum class Decision { Granted, Refused, Flooding };

    /// One that is refused still costs a little, so that a flood ends in `Flooding`.
    Decision spend(const ToServer& message, Clock::time_point now);
    /// Whether there is enough to spare for one more piece of a blob, which it then pays for.
    bool spendOnChunk(Clock::time_point now);

private:
    static constexpr double capacity = 1000;
    static constexpr double refillPerSecond = 300;

    void refill(Clock::time_point now);

    double points_ = capacity;
    std::optional<Clock::time_point> refilled_;
};

} // namespace populace::net

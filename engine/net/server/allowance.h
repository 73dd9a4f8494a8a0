#pragma once

#include "net/protocol.h"

namespace populace::net {

/// How much one caller may ask of the server: a bucket of points that refills with time.
class Allowance {
public:
    enum class Verdict { Granted, Refused, Flooding };

    /// One that is refused still costs a little, so that a flood ends in `Flooding`.
    Verdict spend(const ToServer& message, Clock::time_point now);
    /// Whether there is enough to spare for one more piece of a blob, which it then pays for.
    bool spendOnPiece(Clock::time_point now);

private:
    static constexpr double full = 1000;
    static constexpr double eachSecond = 300;

    void refill(Clock::time_point now);

    double points_ = full;
    std::optional<Clock::time_point> refilled_;
};

} // namespace populace::net

#include "net/server/rate_limiter.h"

#include "core/overloaded.h"

namespace populace::net {
namespace {

/// Chunks and chunk requests are free, since each must answer a request or wait for a chunk.
double costOf(const ToServer& message) {
    const Overloaded ofCommand{
        [](const Steer&) { return 1; },           [](const Say&) { return 150; },
        [](const SetAppearance&) { return 150; }, [](const Enter&) { return 150; },
        [](const Build&) { return 25; },          [](const auto&) { return 10; }};
    return std::visit(
        Overloaded{[&](const Command& it) { return std::visit(ofCommand, it); },
                   [](const TimedSteer&) { return 1; }, [](const SnapshotAck&) { return 1; },
                   [](const ChunkRequest&) { return 0; }, [](const Chunk&) { return 0; },
                   [](const AskWhy&) { return 50; }, [](const auto&) { return 20; }},
        message);
}

} // namespace

void RateLimiter::refill(Clock::time_point now) {
    const std::chrono::duration<double> passed = now - std::exchange(refilled_, now).value_or(now);
    points_ = std::min(points_ + refillPerSecond * passed.count(), capacity);
}

RateLimiter::Decision RateLimiter::spend(const ToServer& message, Clock::time_point now) {
    refill(now);
    const double cost = costOf(message);
    const bool affords = cost == 0 || points_ >= cost;
    points_ -= affords ? cost : 2;
    return affords               ? Decision::Granted
           : points_ > -capacity ? Decision::Refused
                                 : Decision::Flooding;
}

bool RateLimiter::spendOnChunk(Clock::time_point now) {
    constexpr double cost = 0.15; // About 25 MB a second.
    refill(now);
    const bool spares = points_ > capacity / 2;
    points_ -= spares ? cost : 0;
    return spares;
}

} // namespace populace::net

#include "net/server/allowance.h"

#include "core/overloaded.h"

namespace populace::net {
namespace {

/// Pieces and wants are free, since each must answer a want or wait for a piece.
double costOf(const ToServer& message) {
    const Overloaded ofCommand{[](const Steer&) { return 1; },   [](const Say&) { return 150; },
                               [](const Dress&) { return 150; }, [](const Enter&) { return 150; },
                               [](const Build&) { return 25; },  [](const auto&) { return 10; }};
    return std::visit(Overloaded{[&](const Command& it) { return std::visit(ofCommand, it); },
                                 [](const TimedSteer&) { return 1; },
                                 [](const Receipt&) { return 1; }, [](const Want&) { return 0; },
                                 [](const Piece&) { return 0; }, [](const AskWhy&) { return 50; },
                                 [](const auto&) { return 20; }},
                      message);
}

} // namespace

void Allowance::refill(Clock::time_point now) {
    const std::chrono::duration<double> passed = now - std::exchange(refilled_, now).value_or(now);
    points_ = std::min(points_ + eachSecond * passed.count(), full);
}

Allowance::Verdict Allowance::spend(const ToServer& message, Clock::time_point now) {
    refill(now);
    const double cost = costOf(message);
    const bool affords = cost == 0 || points_ >= cost;
    points_ -= affords ? cost : 2;
    return affords ? Verdict::Granted : points_ > -full ? Verdict::Refused : Verdict::Flooding;
}

bool Allowance::spendOnPiece(Clock::time_point now) {
    constexpr double cost = 0.15; // About 25 MB a second.
    refill(now);
    const bool spares = points_ > full / 2;
    points_ -= spares ? cost : 0;
    return spares;
}

} // namespace populace::net

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace populace::net {

using Clock = std::chrono::steady_clock;

/// How many reliable bytes may be in flight. As in BBR, that is twice what the link delivers in its
/// shortest round trip. It does not shrink on loss, so a bulk transfer neither floods a slow link
/// nor stalls on a link that drops packets at random.
class CongestionWindow {
public:
    static constexpr std::uint32_t smallest = 6 << 10;
    static constexpr std::uint32_t largest = 64 << 10;

    /// `delivered` counts all bytes that were ever acknowledged, and `backlog` those that were not
    /// yet.
    void observe(Clock::time_point now, std::size_t delivered, std::size_t backlog,
                 std::chrono::milliseconds roundTrip);
    std::uint32_t bytes() const;

private:
    struct Sample {
        Clock::time_point began;
        std::size_t delivered = 0;
    };

    std::optional<Sample> sample_; ///< Only while the link, and not the sender, sets the pace.
    double highestRate_ = 0;       ///< In bytes a second.
    std::chrono::milliseconds shortestRoundTrip_ = std::chrono::seconds(10);
};

} // namespace populace::net

#include "net/transport/congestion_window.h"

#include <algorithm>

namespace populace::net {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

void CongestionWindow::observe(Clock::time_point now, std::size_t delivered, std::size_t backlog,
                               std::chrono::milliseconds roundTrip) {
    shortestRoundTrip_ = std::min(shortestRoundTrip_, roundTrip);
    if (backlog < bytes()) {
        sample_.reset();
    } else if (!sample_) {
        sample_ = {now, delivered};
    } else if (const Seconds span = now - sample_->began;
               span > std::max(2 * shortestRoundTrip_, 300ms) && delivered > sample_->delivered) {
        highestRate_ = std::max(highestRate_,
                                static_cast<double>(delivered - sample_->delivered) / span.count());
        sample_ = {now, delivered};
    }
}

std::uint32_t CongestionWindow::bytes() const {
    // Both ends look at their sockets only now and then, which lengthens a round trip.
    constexpr auto polling = 15ms;
    const double fitted = 2 * highestRate_ * Seconds(shortestRoundTrip_ + polling).count();
    return highestRate_ == 0
               ? largest
               : static_cast<std::uint32_t>(std::clamp<double>(fitted, smallest, largest));
}

} // namespace populace::net

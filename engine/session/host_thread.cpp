#include "session/host_thread.h"

#include <chrono>

namespace populace {
namespace {

void keepTime(Host& host, const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    constexpr auto interval = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
    // A world too heavy for this machine runs slow, and does not rush to catch up afterwards.
    constexpr auto longestDebt = 3 * interval;
    for (auto due = Clock::now() + interval; !stop.stop_requested();
         due = std::max(due + interval, Clock::now() - longestDebt)) {
        host.serve();
        std::this_thread::sleep_until(due);
        host.serve();
        host.step();
    }
}

} // namespace

HostThread::HostThread(Host host)
    : host_(std::move(host)),
      thread_([this](const std::stop_token& stop) { keepTime(host_, stop); }) {}

const Host& HostThread::stop() {
    if (thread_.joinable()) {
        thread_.request_stop();
        thread_.join();
    }
    return host_;
}

} // namespace populace

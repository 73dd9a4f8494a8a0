#include "session/host_thread.h"

#include <chrono>

namespace populace {
namespace {

void letAct(std::span<Puppet> puppets, Host& host) {
    if (!puppets.empty()) {
        host.serve();
        for (Puppet& puppet : puppets) {
            puppet.listen();
            puppet.act(host.simulation().state().tick);
        }
        host.serve();
    }
}

void keepTime(Host& host, std::span<Puppet> puppets, const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    constexpr auto interval = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
    // A world too heavy for this machine runs slow, and does not rush to catch up afterwards.
    constexpr auto longestDebt = 3 * interval;
    for (auto due = Clock::now() + interval; !stop.stop_requested();
         due = std::max(due + interval, Clock::now() - longestDebt)) {
        host.serve();
        std::this_thread::sleep_until(due);
        host.serve();
        host.step([&] { letAct(puppets, host); });
    }
}

} // namespace

HostThread::HostThread(Host host, std::unique_ptr<HostLink> author, const Visit& company)
    : host_(std::move(host)), puppets_(puppetsOf(company, host_)) {
    letAct(puppets_, host_);
    host_.admit(std::move(author), Rights::Author);
    thread_ =
        std::jthread([this](const std::stop_token& stop) { keepTime(host_, puppets_, stop); });
}

const Host& HostThread::stop() {
    if (thread_.joinable()) {
        thread_.request_stop();
        thread_.join();
    }
    return host_;
}

} // namespace populace

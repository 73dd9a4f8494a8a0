#include "session/host_thread.h"

#include <chrono>

namespace populace {
namespace {

void runScriptedClients(std::span<ScriptedClient> scriptedClients, Host& host) {
    if (!scriptedClients.empty()) {
        host.serve();
        for (ScriptedClient& scriptedClient : scriptedClients) {
            scriptedClient.pollRefusals();
            scriptedClient.act(host.simulation().state().tick);
        }
        host.serve();
    }
}

void runRealTime(Host& host, std::span<ScriptedClient> scriptedClients,
                 const std::stop_token& stop) {
    using Clock = std::chrono::steady_clock;
    constexpr auto interval = std::chrono::nanoseconds(std::chrono::seconds(1)) / ticksPerSecond;
    // A world too heavy for this machine runs slow, and does not rush to catch up afterwards.
    constexpr auto maxLag = 3 * interval;
    for (auto due = Clock::now() + interval; !stop.stop_requested();
         due = std::max(due + interval, Clock::now() - maxLag)) {
        host.serve();
        std::this_thread::sleep_until(due);
        host.serve();
        host.step([&] { runScriptedClients(scriptedClients, host); });
    }
}

} // namespace

HostThread::HostThread(Host host, std::unique_ptr<HostLink> author, const Visit& scripted)
    : host_(std::move(host)), scriptedClients_(makeScriptedClients(scripted, host_)) {
    runScriptedClients(scriptedClients_, host_);
    host_.admit(std::move(author), Rights::Author);
    thread_ = std::jthread(
        [this](const std::stop_token& stop) { runRealTime(host_, scriptedClients_, stop); });
}

const Host& HostThread::stop() {
    if (thread_.joinable()) {
        thread_.request_stop();
        thread_.join();
    }
    return host_;
}

} // namespace populace

#include "player/network_thread.h"

namespace populace {

NetworkThread::NetworkThread(const net::ConnectOptions& connectOptions,
                             const std::filesystem::path& library, const Plugins& plugins,
                             std::unique_ptr<HostLink> link)
    : library_(library, plugins),
      thread_([this, connectOptions, link = std::move(link)](const std::stop_token& stop) mutable {
          run(stop, connectOptions, std::move(link));
      }) {}

void NetworkThread::run(const std::stop_token& stop, const net::ConnectOptions& connectOptions,
                        std::unique_ptr<HostLink> link) {
    constexpr std::chrono::milliseconds wait(4);
    net::RemoteHost host(connectOptions, library_, std::move(link));
    while (!stop.stop_requested()) {
        host.pump(wait);
        const net::RemoteVisit& remoteVisit = host.remoteVisit();
        const std::scoped_lock lock(mutex_);
        sharedState_ = {remoteVisit.status(), remoteVisit.world(), remoteVisit.avatars()};
    }
    host.leave();
    // With simulated latency, the disconnect message needs that long to be sent.
    for (const auto until = net::Clock::now() + connectOptions.networkSimulation.latency + wait;
         net::Clock::now() < until;) {
        host.pump(wait);
    }
}

NetworkThread::SharedState NetworkThread::sharedState() const {
    const std::scoped_lock lock(mutex_);
    return sharedState_;
}

} // namespace populace

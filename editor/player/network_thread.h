#pragma once

#include "net/client/remote_host.h"

#include <mutex>
#include <thread>

namespace populace {

/// Runs the connection to a published world on its own thread, so that a slow frame cannot make it
/// time out.
class NetworkThread {
public:
    /// `library` is the folder that keeps fetched worlds. The plugins must outlive it.
    NetworkThread(const net::ConnectOptions& connectOptions, const std::filesystem::path& library,
                  const Plugins& plugins, std::unique_ptr<HostLink> link);

    struct SharedState {
        net::VisitStatus status;
        net::SharedLoadedWorld world;
        Assets avatars;
    };
    SharedState sharedState() const;

private:
    void run(const std::stop_token& stop, const net::ConnectOptions& connectOptions,
             std::unique_ptr<HostLink> link);

    net::WorldCache library_;
    mutable std::mutex mutex_;
    SharedState sharedState_;
    std::jthread thread_;
};

} // namespace populace

#pragma once

#include "session/scripted_client.h"

#include <thread>

namespace populace {

/// Runs a host in real time on a thread of its own, until it is stopped or destroyed.
class HostThread {
public:
    /// The `scripted` visitors are played beside the author, who enters after them and so finds
    /// room.
    HostThread(Host host, std::unique_ptr<HostLink> author, const Visit& scripted = {});

    /// Waits for the tick under way, and then lets the caller read the host.
    const Host& stop();

private:
    Host host_;
    std::vector<ScriptedClient> scriptedClients_;
    std::jthread thread_;
};

} // namespace populace

#pragma once

#include "session/host.h"

#include <thread>

namespace populace {

/// Runs a host in real time on a thread of its own, until it is stopped or destroyed.
class HostThread {
public:
    explicit HostThread(Host host);

    /// Waits for the tick under way, and then lets the caller read the host.
    const Host& stop();

private:
    Host host_;
    std::jthread thread_;
};

} // namespace populace

#pragma once

#include "net/client/remote_host.h"

#include <mutex>
#include <thread>

namespace populace {

/// Runs a visit to a published world on a thread of its own, so that no slow picture costs the
/// line.
class Passage {
public:
    /// `library` is the folder that keeps fetched worlds. The plugins must outlive it.
    Passage(const net::Journey& journey, const std::filesystem::path& library,
            const Plugins& plugins, std::unique_ptr<HostLink> link);

    struct News {
        net::Standing standing;
        net::SharedPremises premises;
        Assets avatars;
    };
    News news() const;

private:
    void run(const std::stop_token& stop, const net::Journey& journey,
             std::unique_ptr<HostLink> link);

    net::Library library_;
    mutable std::mutex mutex_;
    News news_;
    std::jthread thread_;
};

} // namespace populace

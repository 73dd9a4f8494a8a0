#pragma once

#include "net/server/client_session.h"

namespace populace::net {

/// One publication in progress. The old world runs on until all of the new one has arrived and been
/// loaded, and then they are swapped between two ticks.
class PublishJob {
public:
    struct Options {
        Host::Records records = Host::Records::No;
        int threads = 0;
    };

    /// The publisher must outlive it.
    PublishJob(ServerContext& context, ClientSession& publisher, PublishRequest request,
               const Plugins& plugins, Options options);

    ClientSession& publisher() const { return publisher_; }
    /// Gives the outcome once there is one.
    std::optional<Status> advance();

private:
    Status switchTo(const SharedLoadedWorld& world);

    ServerContext& context_;
    ClientSession& publisher_;
    PublishRequest request_;
    const Plugins& plugins_;
    Options options_;
    std::uint64_t reportedBytes_ = UINT64_MAX;
    std::future<Result<SharedLoadedWorld>> loading_;
};

} // namespace populace::net

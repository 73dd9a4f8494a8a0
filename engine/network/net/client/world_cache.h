#pragma once

#include "net/bundles/bundle.h"

#include <future>

namespace populace::net {

/// A client's disk cache of the worlds that it visits. Visits on one thread may share it.
class WorldCache {
public:
    /// The plugins must outlive it.
    WorldCache(const std::filesystem::path& folder, const Plugins& plugins);

    const BlobStore& store() const { return store_; }

    using PendingWorld = std::shared_future<Result<SharedLoadedWorld>>;
    /// Loads a world on another thread. The store must have all its blobs.
    PendingWorld load(const Manifest& manifest);

private:
    BlobStore store_;
    const Plugins& plugins_;
    Manifest lastAsked_;
    PendingWorld last_;
};

template <class Future>
bool isReady(const Future& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace populace::net

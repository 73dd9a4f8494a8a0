#pragma once

#include "net/bundles/blob_store.h"
#include "sdk/plugins.h"
#include "tick/command.h"
#include "world/project.h"

// A world packaged for the network: its text and its stored assets, and nothing else.

namespace populace {
struct State;
} // namespace populace

namespace populace::net {

constexpr std::size_t maxAssets = 2048;
constexpr std::uint64_t maxBundleSize = std::uint64_t{2} << 30U;

struct Manifest {
    Blob world;
    std::vector<std::pair<std::string, Blob>> assets; ///< By their ids in the world.

    std::vector<Blob> blobs() const;
    /// Whether it is within the limits.
    Status check() const;

    bool operator==(const Manifest&) const = default;
    auto members() { return std::tie(world, assets); }
};

class Bundle {
public:
    /// An asset that `earlier` has is not encoded again.
    Bundle(const Project& authored, const Catalogue& catalogue, const Bundle* earlier = nullptr);

    const Manifest& manifest() const { return manifest_; }
    /// Empty if it has no such blob.
    std::string_view bytesOf(const Digest& digest) const;

private:
    Manifest manifest_;
    std::map<Digest, std::shared_ptr<const std::string>> blobs_;
    std::map<std::shared_ptr<const Asset>, Blob> assets_;
};

/// A world that has been received and instantiated.
struct LoadedWorld {
    Manifest manifest;
    Project project;
    std::shared_ptr<const State> state; ///< At tick 0.
};

using SharedLoadedWorld = std::shared_ptr<const LoadedWorld>;

/// Loads a world from untrusted blobs, and opens no other file. It shares the assets of `earlier`.
Result<SharedLoadedWorld> loadBundle(const Manifest& manifest, const BlobStore& store,
                                     const Plugins& plugins, const SharedLoadedWorld& earlier);

} // namespace populace::net

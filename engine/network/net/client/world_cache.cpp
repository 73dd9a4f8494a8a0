#include "net/client/world_cache.h"

namespace populace::net {

WorldCache::WorldCache(const std::filesystem::path& folder, const Plugins& plugins)
    : store_(folder), plugins_(plugins) {}

WorldCache::PendingWorld WorldCache::load(const Manifest& manifest) {
    const bool failed = isReady(last_) && !last_.get();
    if (manifest != lastAsked_ || failed) {
        std::set<Digest> needed;
        for (const Blob& blob : manifest.blobs()) {
            needed.insert(blob.digest);
        }
        store_.evictExcept(needed, maxBundleSize);
        lastAsked_ = manifest;
        last_ = std::async(std::launch::async, loadBundle, manifest, store_, std::cref(plugins_),
                           isReady(last_) && !failed ? *last_.get() : nullptr);
    }
    return last_;
}

} // namespace populace::net

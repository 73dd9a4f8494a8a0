#pragma once

#include "net/bundles/blob_store.h"

#include <deque>

// Blobs are transferred in chunks that the receiver requests, a few at a time. So the receiver sets
// the pace, skips what it has, and resumes a broken transfer where it stopped.

namespace populace::net {

constexpr std::uint32_t chunkBytes = 16 << 10;
constexpr std::size_t chunksInFlight = 8;

struct ChunkRequest {
    Digest digest{};
    std::uint32_t offset = 0;

    auto members() { return std::tie(digest, offset); }
};

/// Answers the oldest `ChunkRequest`. It is empty if the sender has no such blob.
struct Chunk {
    std::string bytes;

    auto members() { return std::tie(bytes); }
};

/// The receiver's side, for one connection.
class BlobFetcher {
public:
    /// The store must outlive it.
    void add(const BlobStore& store, const Blob& blob);

    /// Returns nothing while enough requests are in flight.
    std::optional<ChunkRequest> nextRequest();
    bool awaitsChunk() const { return !requested_.empty(); }
    /// Call it only while a chunk is awaited. A blob that fails is given up.
    Status receiveChunk(const Chunk& chunk);

    bool idle() const { return queue_.empty() && requested_.empty(); }
    // In bytes, since it was last idle.
    std::uint64_t totalBytes() const { return totalBytes_; }
    std::uint64_t receivedBytes() const { return receivedBytes_; }

private:
    struct Part {
        const BlobStore* store = nullptr; ///< Null once it is given up.
        Blob blob;
        std::uint32_t offset = 0;
    };

    std::deque<Part> queue_;
    std::deque<Part> requested_;
    std::uint64_t totalBytes_ = 0;
    std::uint64_t receivedBytes_ = 0;
};

} // namespace populace::net

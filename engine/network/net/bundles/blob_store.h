#pragma once

#include "net/transport/keys.h"

#include <set>

namespace populace::net {

/// Identifies some bytes by their hash and size.
struct Blob {
    Digest digest{};
    std::uint32_t size = 0;

    static Blob of(std::string_view bytes) {
        return {digestOf(bytes), static_cast<std::uint32_t>(bytes.size())};
    }

    auto operator<=>(const Blob&) const = default;
    auto members() { return std::tie(digest, size); }
};

/// A content-addressed folder of blobs, complete or partial. File names come from digests, never
/// from a peer.
class BlobStore {
public:
    explicit BlobStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

    bool has(const Blob& blob) const;
    /// How many of its bytes have been received.
    std::uint32_t progressOf(const Blob& blob) const;
    /// Writes a chunk. After the last one the blob is verified, and then kept or dropped.
    Status write(const Blob& blob, std::uint32_t offset, std::string_view bytes) const;

    /// A corrupt blob is deleted.
    Result<std::string> read(const Blob& blob) const;
    /// Returns an empty string if there is no such blob.
    std::string readChunk(const Digest& digest, std::uint32_t offset, std::size_t maxBytes) const;

    /// Evicts the blobs that are not wanted, the oldest first, until they take at most `spare`
    /// bytes.
    void evictExcept(const std::set<Digest>& wanted, std::uintmax_t spare) const;

private:
    std::filesystem::path fileOf(const Digest& digest) const { return folder_ / toHex(digest); }
    std::filesystem::path partOf(const Digest& digest) const { return fileOf(digest) += ".begun"; }

    std::filesystem::path folder_;
};

} // namespace populace::net

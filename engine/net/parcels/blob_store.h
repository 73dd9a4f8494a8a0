#pragma once

#include "net/line/keys.h"

#include <set>

namespace populace::net {

/// Names some bytes by their content.
struct Blob {
    Digest digest{};
    std::uint32_t size = 0;

    static Blob of(std::string_view bytes) {
        return {digestOf(bytes), static_cast<std::uint32_t>(bytes.size())};
    }

    auto operator<=>(const Blob&) const = default;
    auto members() { return std::tie(digest, size); }
};

/// A folder of blobs, whole or begun. Their names come from their digests, and so from nobody.
class BlobStore {
public:
    explicit BlobStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

    bool has(const Blob& blob) const;
    /// How many of its bytes have come.
    std::uint32_t progressOf(const Blob& blob) const;
    /// With its last byte it is checked, and is then either had or dropped.
    Status write(const Blob& blob, std::uint32_t offset, std::string_view bytes) const;

    /// One that has rotted is dropped.
    Result<std::string> read(const Blob& blob) const;
    /// Empty if there is none.
    std::string readChunk(const Digest& digest, std::uint32_t offset, std::size_t maxBytes) const;

    /// Drops the others, the oldest first, until they take at most `spare` bytes.
    void evictExcept(const std::set<Digest>& wanted, std::uintmax_t spare) const;

private:
    std::filesystem::path fileOf(const Digest& digest) const { return folder_ / toHex(digest); }
    std::filesystem::path partOf(const Digest& digest) const { return fileOf(digest) += ".begun"; }

    std::filesystem::path folder_;
};

} // namespace populace::net

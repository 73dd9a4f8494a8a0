#pragma once

#include "net/parcels/blob_store.h"

#include <deque>

// Blobs move in pieces that the receiver asks for, a few at a time. So the receiver sets the pace,
// skips what it has, and takes up a broken transfer where it stopped.

namespace populace::net {

constexpr std::uint32_t pieceBytes = 16 << 10;
constexpr std::size_t piecesInFlight = 8;

struct Want {
    Digest digest{};
    std::uint32_t offset = 0;

    auto members() { return std::tie(digest, offset); }
};

/// Answers the oldest `Want`. It is empty if the sender has no such blob.
struct Piece {
    std::string bytes;

    auto members() { return std::tie(bytes); }
};

/// The receiver's side, for one line.
class Fetcher {
public:
    /// The store must outlive it.
    void add(const BlobStore& store, const Blob& blob);

    /// None while enough are under way.
    std::optional<Want> nextWant();
    bool expects() const { return !asked_.empty(); }
    /// Only while it expects one. A blob that fails is given up.
    Status take(const Piece& piece);

    bool idle() const { return queue_.empty() && asked_.empty(); }
    // In bytes, since it was last idle.
    std::uint64_t wanted() const { return wanted_; }
    std::uint64_t fetched() const { return fetched_; }

private:
    struct Part {
        const BlobStore* store = nullptr; ///< Null once it is given up.
        Blob blob;
        std::uint32_t offset = 0;
    };

    std::deque<Part> queue_;
    std::deque<Part> asked_;
    std::uint64_t wanted_ = 0;
    std::uint64_t fetched_ = 0;
};

} // namespace populace::net

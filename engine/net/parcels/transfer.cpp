#include "net/parcels/transfer.h"

#include "core/language.h"

#include <algorithm>

namespace populace::net {

void Fetcher::add(const BlobStore& store, const Blob& blob) {
    if (idle()) {
        wanted_ = fetched_ = 0;
    }
    const std::uint32_t offset = store.progressOf(blob);
    const auto lacks = [&](const std::deque<Part>& parts) {
        return std::ranges::none_of(
            parts, [&](const Part& part) { return part.blob == blob && part.store == &store; });
    };
    if (offset < blob.size && lacks(queue_) && lacks(asked_)) {
        queue_.push_back({&store, blob, offset});
        wanted_ += blob.size - offset;
    }
}

std::optional<Want> Fetcher::nextWant() {
    if (queue_.empty() || asked_.size() >= piecesInFlight) {
        return std::nullopt;
    }
    const Part part = asked_.emplace_back(queue_.front());
    if (part.blob.size - part.offset > pieceBytes) {
        queue_.front().offset += pieceBytes;
    } else {
        queue_.pop_front();
    }
    return Want{part.blob.digest, part.offset};
}

Status Fetcher::take(const Piece& piece) {
    const auto [store, blob, offset] = asked_.front();
    asked_.pop_front();
    fetched_ += piece.bytes.size();
    if (store == nullptr) {
        return Done{};
    }
    Status written = piece.bytes.size() == std::min(pieceBytes, blob.size - offset)
                         ? store->write(blob, offset, piece.bytes)
                         : error(say("a file is no longer on offer"));
    if (!written) {
        std::erase_if(queue_, [failed = blob](const Part& part) { return part.blob == failed; });
        for (Part& part : asked_) {
            part.store = part.blob == blob ? nullptr : part.store;
        }
    }
    return written;
}

} // namespace populace::net

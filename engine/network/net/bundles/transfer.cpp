#include "net/bundles/transfer.h"

#include "core/language.h"

#include <algorithm>

namespace populace::net {

void BlobFetcher::add(const BlobStore& store, const Blob& blob) {
    if (idle()) {
        totalBytes_ = receivedBytes_ = 0;
    }
    const std::uint32_t offset = store.progressOf(blob);
    const auto lacks = [&](const std::deque<Part>& parts) {
        return std::ranges::none_of(
            parts, [&](const Part& part) { return part.blob == blob && part.store == &store; });
    };
    if (offset < blob.size && lacks(queue_) && lacks(requested_)) {
        queue_.push_back({&store, blob, offset});
        totalBytes_ += blob.size - offset;
    }
}

std::optional<ChunkRequest> BlobFetcher::nextRequest() {
    if (queue_.empty() || requested_.size() >= chunksInFlight) {
        return std::nullopt;
    }
    const Part part = requested_.emplace_back(queue_.front());
    if (part.blob.size - part.offset > chunkBytes) {
        queue_.front().offset += chunkBytes;
    } else {
        queue_.pop_front();
    }
    return ChunkRequest{part.blob.digest, part.offset};
}

Status BlobFetcher::receiveChunk(const Chunk& chunk) {
    const auto [store, blob, offset] = requested_.front();
    requested_.pop_front();
    receivedBytes_ += chunk.bytes.size();
    if (store == nullptr) {
        return Done{};
    }
    Status written = chunk.bytes.size() == std::min(chunkBytes, blob.size - offset)
                         ? store->write(blob, offset, chunk.bytes)
                         : error(phrase("a file is no longer available"));
    if (!written) {
        std::erase_if(queue_, [failed = blob](const Part& part) { return part.blob == failed; });
        for (Part& part : requested_) {
            part.store = part.blob == blob ? nullptr : part.store;
        }
    }
    return written;
}

} // namespace populace::net

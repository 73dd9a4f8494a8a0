#pragma once

#include "core/spool_file.h"

#include <vector>

namespace populace {

/// A list that only grows, and is kept in a spool file but for its last few items.
template <class Item>
class SpooledList {
public:
    explicit SpooledList(SpoolFile& spool) : spool_(&spool) {}

    std::size_t size() const { return size_; }

    void add(const Item& item) {
        recent_.push_back(item);
        ++size_;
        if (recent_.size() * sizeof(Item) >= chunkBytes) {
            flush();
        }
    }

    /// Frees the memory of its last items too.
    void flush() {
        if (!recent_.empty()) {
            chunks_.emplace_back(spool_->append(std::as_bytes(std::span(recent_))), recent_.size());
            recent_ = std::vector<Item>();
        }
    }

    std::vector<Item> readAll() const {
        std::vector<Item> all(size_);
        std::span rest(all);
        for (const auto& [offset, count] : chunks_) {
            spool_->read(offset, std::as_writable_bytes(rest.first(count)));
            rest = rest.subspan(count);
        }
        std::ranges::copy(recent_, rest.begin());
        return all;
    }

private:
    static constexpr std::size_t chunkBytes = 12'000;

    SpoolFile* spool_;
    std::vector<std::pair<std::uint64_t, std::size_t>> chunks_; ///< Offsets, and counts of items.
    std::vector<Item> recent_;
    std::size_t size_ = 0;
};

} // namespace populace
